use super::*;

#[test]
fn it_holds_the_xors_of_all_subsets() {
    seeded(200, |random| {
        let (mut basis, mut xors) = (XorBasis::new(), vec![0]);
        for number in values(random, 7, 0..32u64) {
            assert_eq!(basis.insert(number << 59), !xors.contains(&(number << 59)));
            xors = sorted(xors.iter().flat_map(|&xor| [xor, xor ^ number << 59]));
            xors.dedup();
            let x = random.bits();
            assert_eq!(1 << basis.rank(), xors.len());
            assert_eq!(Some(basis.min_xor(x)), xors.iter().map(|xor| xor ^ x).min());
            assert_eq!(Some(basis.max_xor(x)), xors.iter().map(|xor| xor ^ x).max());
        }
    });
}
