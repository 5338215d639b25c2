//! Number theory, against trial division and 128-bit arithmetic.

use crate::algo::*;
use ricochet::algo::*;
use ricochet::io::{Reader, Writer};

fn assert_ring<const M: u64>() {
    let modulus = Mod::<M>::modulus() as i128;
    let reduced = |value: i128| value.rem_euclid(modulus) as u64;
    seeded(300, |random| {
        let [a, b] =
            [0; 2].map(
                |_| if random.chance(0.5) { random.range(-3..3) } else { random.bits() as i64 },
            );
        let (x, y, wide) = (Mod::<M>::new(a), Mod::<M>::new(b), (a as i128, b as i128));
        assert_eq!(
            [x + y, x - b, a * y, -x].map(Mod::value),
            [wide.0 + wide.1, wide.0 - wide.1, wide.0 * wide.1, -wide.0].map(reduced)
        );
        assert_eq!(
            [Mod::<M>::new(a as u64), Mod::new(wide.0 << 40)].map(Mod::value),
            [a as u64 as i128, wide.0 << 40].map(reduced)
        );
        assert_eq!(([x, y].iter().sum(), [a, b].into_iter().product()), (x + y, x * y));
        let exponent = random.range(0..40);
        assert_eq!(
            x.pow(exponent).value(),
            (0..exponent).fold(reduced(1), |power, _| reduced(power as i128 * wide.0))
        );
        assert_eq!(y.inverse().is_some(), gcd(wide.1, modulus) == 1);
        assert!(y.inverse().is_none() || x / y * y == x);
        let mut text = Vec::new();
        Writer::new(&mut text).put(Reader::from_bytes(a.to_string()).read::<Mod<M>>());
        assert_eq!(
            [String::from_utf8(text).unwrap(), format!("{x}")],
            [0; 2].map(|_| reduced(wide.0).to_string())
        );
        assert_eq!(Reader::from_bytes(a.to_string()).batched().read::<Mod<M>>(), x);
    });
}

fn assert_convolution<const M: u64>() {
    seeded(40, |random| {
        let least = *random.pick(&[0, Mod::<M>::modulus() - 1]);
        let [a, b] = [0; 2].map(|_| {
            Vec::from_iter(
                values(random, 150, least..Mod::<M>::modulus()).into_iter().map(Mod::<M>::new),
            )
        });
        let term = |sum: usize| {
            (0..a.len().min(sum + 1)).filter_map(|i| Some(a[i] * b.get(sum - i)?)).sum::<Mod<M>>()
        };
        let len = if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 };
        assert!(convolve(&a, &b).into_iter().eq((0..len).map(term)));
    });
}

#[test]
fn constant_moduli() {
    assert_ring::<1>();
    assert_ring::<2>();
    assert_ring::<998_244_353>();
    assert_ring::<4_294_967_291>();
    assert_ring::<{ 1 << 32 }>();
    assert_convolution::<998_244_353>();
    assert_convolution::<1_000_000_007>();
    assert_convolution::<{ 1 << 32 }>();
}

/// The one test that sets the shared modulus.
#[test]
fn run_time_moduli() {
    for modulus in [1, 2, 6, 998_244_353, 4_294_967_295, 1u64 << 32] {
        DynMod::set_modulus(modulus);
        assert_ring::<0>();
        assert_convolution::<0>();
    }
}

#[test]
fn exact_convolution() {
    seeded(60, |random| {
        let (a, b) =
            (values(random, 120, -1i64 << 28..1 << 28), values(random, 120, -1i64 << 28..1 << 28));
        let mut product =
            vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
        for pair in 0..a.len() * b.len() {
            product[pair / b.len() + pair % b.len()] += a[pair / b.len()] * b[pair % b.len()];
        }
        assert_eq!(convolve_exact(&a, &b), product);
    });
}

#[test]
fn binomials_are_pascals_triangle() {
    let table = Binomials::<13>::new(12);
    let mut row = vec![0; 200];
    row[0] = 1;
    for n in 0..190 {
        for (k, &count) in row.iter().enumerate() {
            assert_eq!(binomial::<13>(n as u64, k as u64).value(), count);
            if n <= 12 && k <= 12 {
                assert_eq!(
                    (table.choose(n, k).value(), table.arrange(n, k)),
                    (count, table.factorial(k) * count)
                );
                assert_eq!(
                    (table.factorial(k), table.inverse_factorial(k) * table.factorial(k)),
                    ((1..=k).product(), Mod::new(1))
                );
            }
        }
        for k in (1..200).rev() {
            row[k] = (row[k] + row[k - 1]) % 13;
        }
    }
}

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
    assert_eq!(crt([(-1, p), (-1, q)]), Some((p * q - 1, p * q)));
    assert_eq!(
        floor_sum(1 << 31, 1 << 31, (1 << 31) - 1, (1 << 31) - 1),
        (1 << 30) * ((1 << 31) - 1)
    );
}

fn trial_division(mut n: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        if n % divisor == 0 {
            factors.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((n > 1).then_some(n));
    factors
}

#[test]
fn small_primes_and_their_functions() {
    let sieve = Sieve::new(30_000);
    let (phis, moebiuses) = (sieve.phi_table(), sieve.moebius_table());
    assert!(sieve
        .primes()
        .iter()
        .copied()
        .eq((0..=30_000).filter(|&n| trial_division(n as u64).len() == 1)));
    assert!(!is_prime(0) && !sieve.is_prime(0) && Sieve::new(0).primes().is_empty());
    for n in 1..=30_000 {
        let (factors, at) = (trial_division(n), n as usize);
        assert_eq!([is_prime(n), sieve.is_prime(at)], [factors.len() == 1; 2]);
        assert!(
            factorize(n) == factors
                && sieve.factors(at).into_iter().map(|prime| prime as u64).eq(factors.clone())
        );
        let sign = if factors.windows(2).any(|pair| pair[0] == pair[1]) {
            0
        } else {
            1 - factors.len() as i64 % 2 * 2
        };
        assert_eq!([moebius(n), moebiuses[at]], [sign; 2]);
        if n < 500 {
            assert_eq!(
                [phi(n) as usize, phis[at]],
                [(1..=n).filter(|&k| gcd(n, k) == 1).count(); 2]
            );
            assert!(divisors(n).into_iter().eq((1..=n).filter(|d| n % d == 0)));
        }
    }
}

#[test]
fn ranges_of_primes() {
    for range in (0..12)
        .flat_map(|start| (start..28).map(move |end| start..end))
        .chain([0..600_000, 999_999_990_000..1_000_000_000_100])
    {
        assert!(primes_in(range.clone()).eq(range.filter(|&n| is_prime(n))));
    }
}

#[test]
fn large_factors() {
    seeded(400, |random| {
        let (mut n, mut factors) = (1u64, Vec::new());
        let bits = *random.pick(&[6, 8, 12, 21, 32]);
        let mut part = 2;
        loop {
            if random.chance(0.7) {
                part = random.range(2..1u64 << bits);
            }
            let Some(product) = n.checked_mul(part) else { break };
            n = product;
            factors.extend(trial_division(part));
        }
        assert_eq!(factorize(n), sorted(factors));
    });
    // Strong pseudoprimes to the first 4 and 9 prime bases, and factors of the test's own bases.
    assert_eq!(factorize(3_215_031_751), [151, 751, 28_351]);
    assert_eq!(factorize(3_825_123_056_546_413_051), [149_491, 747_451, 34_233_211]);
    assert!([407_521, 299_210_837, u64::MAX - 58].into_iter().all(is_prime));
    assert_eq!(factorize(4_294_967_291 * 4_294_967_279), [4_294_967_279, 4_294_967_291]);
    assert_eq!(prime_powers(2_097_143u64.pow(3)), [(2_097_143, 3)]);
}

#[test]
fn recurrences() {
    seeded(300, |random| {
        let terms = Vec::from_iter(values(random, 8, 0..3).into_iter().map(Mod::<3>::new));
        let next = |rule: &[Mod<3>], before: &[Mod<3>]| {
            rule.iter().zip(before.iter().rev()).map(|(&c, term)| c * term).sum()
        };
        let obeys = |rule: &[Mod<3>]| {
            (rule.len()..terms.len()).all(|at| terms[at] == next(rule, &terms[..at]))
        };
        let rule = berlekamp_massey(&terms);
        assert!(obeys(&rule));
        if let Some(shorter) = rule.len().checked_sub(1) {
            let digits = |code: u32| {
                Vec::from_iter((0..shorter as u32).map(|at| Mod::new(code / 3u32.pow(at))))
            };
            assert!(!(0..3u32.pow(shorter as u32)).any(|code| obeys(&digits(code))));
        }
        let mut longer = terms.clone();
        while longer.len() < 40 {
            longer.push(next(&rule, &longer));
        }
        assert!((0..40).map(|k| kth_term(&terms, &rule, k)).eq(longer));
    });
}
