use super::*;
use std::collections::VecDeque;

#[test]
fn the_total_is_in_order() {
    seeded(100, |random| {
        let (mut deque, mut plain) = (FoldDeque::new(String::new(), joined), VecDeque::new());
        for _ in 0..60 {
            let new = letter(random);
            match random.range(0..7) {
                0 => assert_eq!(deque.pop_back(), plain.pop_back()),
                1 | 2 => assert_eq!(deque.pop_front(), plain.pop_front()),
                3 => {
                    deque.push_front(new.clone());
                    plain.push_front(new);
                }
                _ => {
                    deque.push_back(new.clone());
                    plain.push_back(new);
                }
            }
            assert_eq!(deque.total(), plain.iter().cloned().collect::<String>());
            assert_eq!(deque.len(), plain.len());
        }
    });
}
