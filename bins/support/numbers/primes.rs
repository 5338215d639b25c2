//! Trial division, and numbers that are hard to factor. The size bounds them, so that it can answer.

use crate::kit::{Source, BILLION};

pub fn is_prime(n: i64) -> bool {
    n > 1 && (2..).take_while(|divisor| divisor * divisor <= n).all(|divisor| n % divisor != 0)
}

/// A count, and so many numbers.
pub fn write_numbers(source: &mut Source, most: usize) {
    let count = source.count(1, most);
    let half = source.count(2, 31_622).pow(2) as i64;
    let primes: Vec<i64> = (2..=half).rev().filter(|&n| is_prime(n)).take(300).collect();
    let shape = source.shape(&["random", "semiprimes", "squares", "carmichael", "primes"]);
    // Chernick's numbers fool Fermat's test in every coprime base.
    let triples = (1..(half / 9).min(90_000)).map(|k| [6 * k + 1, 12 * k + 1, 18 * k + 1]);
    let carmichael: Vec<i64> = triples
        .filter(|triple| triple.iter().all(|&n| is_prime(n)))
        .map(|triple| triple.iter().product())
        .collect();
    source.out.line(count);
    for _ in 0..count {
        let (p, q) = (*source.random.pick(&primes), *source.random.pick(&primes));
        source.out.line(match shape {
            "semiprimes" => p * q,
            "squares" => p * p,
            "carmichael" if !carmichael.is_empty() => *source.random.pick(&carmichael),
            "primes" if half > 900_000_000 => {
                BILLION * BILLION - source.random.pick(&[11, 33, 123, 137])
            }
            "primes" => p,
            _ => source.random.range(1..=half * half),
        });
    }
}

/// Miller and Rabin's test, as in a textbook: the first twelve primes decide for any 64-bit number.
pub fn is_large_prime(n: i64) -> bool {
    if n < 10_000 {
        return is_prime(n);
    }
    let times = |a: i64, b: i64| (a as i128 * b as i128 % n as i128) as i64;
    let power = |base, exponent: i64| {
        (0..63).rev().fold(1, |power, bit| {
            times(times(power, power), if exponent >> bit & 1 == 1 { base } else { 1 })
        })
    };
    let twos = (n - 1).trailing_zeros();
    let passes = |base| {
        power(base, (n - 1) >> twos) == 1
            || (1..=twos).any(|shift| power(base, (n - 1) >> shift) == n - 1)
    };
    (2..38).filter(|&base| is_prime(base)).all(passes)
}
