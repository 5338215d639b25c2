//! Berlekamp-Massey mends its rule at each term that breaks it, with a multiple of the last rule that broke.

use super::Mod;

/// The coefficients of a shortest recurrence that `terms` obey, under a prime modulus. One of order d
/// is fixed by 2d terms. Coefficient `j` multiplies the term `j + 1` places back. O(n²).
///
/// ```
/// use ricochet::algo::{berlekamp_massey, Mod};
///
/// assert_eq!(berlekamp_massey(&[0, 1, 1, 2, 3, 5].map(Mod::<101>::new)), [Mod::new(1); 2]);
/// ```
#[doc(alias("Berlekamp-Massey", "linear recurrence", "벌리캠프–매시", "벌레캠프-매시"))]
pub fn berlekamp_massey<const M: u64>(terms: &[Mod<M>]) -> Vec<Mod<M>> {
    let mut rule = vec![Mod::new(1)];
    let (mut broken, mut broken_by, mut since) = (rule.clone(), Mod::new(1), 0);
    for at in 0..terms.len() {
        since += 1;
        let error = rule
            .iter()
            .zip(terms[..=at].iter().rev())
            .fold(Mod(0), |sum, (&c, &term)| sum + c * term);
        if error == Mod(0) {
            continue;
        }
        let outgrown = (rule.len() < broken.len() + since).then(|| rule.clone());
        rule.resize(rule.len().max(broken.len() + since), Mod(0));
        let scale = error / broken_by;
        for (c, &old) in rule[since..].iter_mut().zip(&broken) {
            *c -= scale * old;
        }
        if let Some(old) = outgrown {
            (broken, broken_by, since) = (old, error, 0);
        }
    }
    rule[1..].iter().map(|&c| -c).collect()
}
