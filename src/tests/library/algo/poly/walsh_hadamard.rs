use super::*;

#[test]
fn the_transform_is_its_definition_and_is_undone() {
    for bits in [0, 1, 3, 9] {
        let plain = small_numbers(&mut Random::new(bits), 1 << bits);
        let signed = |mask: usize, at: usize| plain[at] * (-1i64).pow((mask & at).count_ones());
        let sum = |mask| (0..plain.len()).map(|at| signed(mask, at)).sum::<i64>();
        let (mut integers, mut residues) = (plain.clone(), Poly::<15>::new(plain.clone()));
        walsh_hadamard(&mut integers);
        walsh_hadamard(&mut residues);
        assert_eq!(integers, Vec::from_iter((0..plain.len()).map(sum)));
        assert_eq!(residues, Poly::new(integers.clone()));
        undo_walsh_hadamard(&mut integers);
        undo_walsh_hadamard(&mut residues);
        assert!(integers == plain && residues == Poly::new(plain));
    }
}
