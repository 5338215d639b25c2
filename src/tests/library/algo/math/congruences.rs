use super::*;

#[test]
fn divisibility_and_congruences() {
    seeded(2000, |random| {
        let (a, b, m, n) = (
            random.range(-30..30i64),
            random.range(-30..30),
            random.range(1..30),
            random.range(1..30),
        );
        let common = (1..=30).rfind(|d| a % d == 0 && b % d == 0 && (a, b) != (0, 0)).unwrap_or(0);
        let multiple = (1..=(a * b).abs()).find(|x| x % a == 0 && x % b == 0).unwrap_or(0);
        let (g, x, y) = extended_gcd(a, b);
        assert_eq!([gcd(a, b), g, a * x + b * y, lcm(a, b)], [common, common, common, multiple]);
        assert_eq!(inverse_mod(a, m), (0..m).find(|x| (a * x - 1) % m == 0));
        let least = (0..m * n).find(|x| (x - a) % m == 0 && (x - b) % n == 0);
        assert_eq!(crt([(a, m), (b, n)]), least.map(|least| (least, lcm(m, n))));
        assert_eq!(floor_sum(n - 1, m, a, b), (0..n - 1).map(|i| (a * i + b).div_euclid(m)).sum());
        let (base, modulus) = (random.bits(), (random.bits() >> random.range(0..64)).max(1));
        let power =
            (1..n).fold(1 % modulus as u128, |power, _| power * base as u128 % modulus as u128);
        assert_eq!(pow_mod(base, n as u64 - 1, modulus) as u128, power);
    });
    let (p, q) = (2_147_483_647, 4_294_967_291);
    assert_eq!(crt([(-1i64, p), (-1, q)]), Some((p * q - 1, p * q)));
    assert_eq!(
        floor_sum(1 << 31, 1 << 31, (1 << 31) - 1, (1 << 31) - 1),
        (1 << 30) * ((1 << 31) - 1)
    );
}
