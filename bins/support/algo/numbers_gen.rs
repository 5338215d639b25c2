//! Inputs for the problems on integers. The size bounds values too, so that trial division can answer.

mod source;

use source::{Source, BILLION, P};

fn is_prime(n: i64) -> bool {
    n > 1 && (2..).take_while(|divisor| divisor * divisor <= n).all(|divisor| n % divisor != 0)
}

fn main() {
    let source = &mut Source::from_args();
    match &source.problem.clone()[..] {
        "factorize" => factored(source, 100),
        "primality_test" => factored(source, 100_000),
        "binomial_coefficient_prime_mod" => {
            let (count, prime) = (source.count(1, 1_000_000), source.top(P));
            let prime = if prime == P { P } else { *source.random.pick(&[2, 3, 13]) };
            let end = prime.min(source.count(1, 10_000_000) as i64);
            source.out.line((count, prime));
            for _ in 0..count {
                source.row(2, 0, end - 1);
            }
        }
        "enumerate_primes" => {
            let max = 10 * source.count(1, 50_000_000);
            let step = source.random.range(1..=3) + max / 10_000_000;
            source.out.line((max - source.random.range(0..8), step, source.random.range(0..step)));
        }
        "sum_of_floor_of_linear" => {
            let count = source.count(1, 100_000);
            source.out.line(count);
            for _ in 0..count {
                let (n, top) = (source.count(1, BILLION as usize), source.top(BILLION));
                let m = source.random.range(1..=top);
                source.out.line((n, m, source.random.range(0..m), source.random.range(0..m)));
            }
        }
        "11401" => {
            let n = source.count(1, 4_000_000);
            source.out.line((n, source.random.range(0..=n)));
        }
        _ => big(source),
    }
}

fn factored(source: &mut Source, most: usize) {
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

fn big(source: &mut Source) {
    let shape = source.shape(&["random", "nines", "halves", "short"]);
    let is_division = source.problem.starts_with("division");
    let longest = if shape == "short" { 4 } else { 20 * source.count(1, 99_999) };
    let count = if shape == "short" {
        source.count(1, 200_000)
    } else if longest < 2000 {
        3
    } else {
        1
    };
    source.out.line(count);
    for _ in 0..count {
        let mut pair = [String::new(), String::new()];
        for (at, text) in pair.iter_mut().enumerate() {
            if !is_division && source.random.chance(0.4) {
                text.push('-');
            }
            let length = match shape {
                "halves" => longest >> at,
                "nines" if at == 0 => longest,
                _ => source.random.range(1..=longest),
            };
            let digits: &[u8] = if shape == "nines" { b"9" } else { b"0123456789" };
            text.push(*source.random.pick(&digits[digits.len() / 10..]) as char);
            text.extend((1..length).map(|_| *source.random.pick(digits) as char));
        }
        source.out.line(pair);
    }
}
