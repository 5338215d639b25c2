//! The three operations of a tree with lazy updates.

#[derive(Clone)]
pub struct Rules<C, A, K> {
    pub combine: C,
    pub act: A,
    pub compose: K,
}

/// [`Rules`] of any closures, under one name.
pub trait Algebra<T, U> {
    fn combine(&self, left: T, right: T) -> T;
    fn act(&self, update: U, value: T, len: usize) -> T;
    fn compose(&self, newer: U, older: U) -> U;
}

impl<T, U, C, A, K> Algebra<T, U> for Rules<C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    #[inline(always)]
    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }

    #[inline(always)]
    fn act(&self, update: U, value: T, len: usize) -> T {
        (self.act)(update, value, len)
    }

    #[inline(always)]
    fn compose(&self, newer: U, older: U) -> U {
        (self.compose)(newer, older)
    }
}
