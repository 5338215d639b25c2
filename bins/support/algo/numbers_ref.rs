//! The reference for the problems on integers: trial division, Pascal's triangle, and arithmetic on
//! single digits as it is done on paper.

mod tokens;

use tokens::{print_row, problem, Tokens};

fn factors(mut n: i64) -> Vec<i64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while n > 1 {
        if divisor * divisor > n {
            divisor = n;
        }
        if n % divisor == 0 {
            factors.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors
}

fn choose(n: usize, k: usize, modulus: i64) -> i64 {
    let mut row = vec![0; k + 1];
    row[0] = 1;
    for at in (0..n).flat_map(|_| (1..=k).rev()) {
        row[at] = (row[at] + row[at - 1]) % modulus;
    }
    row[k]
}

/// Signed digits, the lowest first.
fn digits(text: &str) -> Vec<i64> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    text.bytes()
        .rev()
        .filter(u8::is_ascii_digit)
        .map(|digit| sign * (digit - b'0') as i64)
        .collect()
}

/// The text of digits of any size and sign.
fn shown(digits: &[i64]) -> String {
    let (mut carry, mut text) = (0, Vec::new());
    for digit in digits.iter().chain(&[0; 20]) {
        text.push(char::from(b'0' + (digit + carry).rem_euclid(10) as u8));
        carry = (digit + carry).div_euclid(10);
    }
    if carry < 0 {
        return format!("-{}", shown(&digits.iter().map(|digit| -digit).collect::<Vec<_>>()));
    }
    let text: String = text.into_iter().rev().skip_while(|&digit| digit == '0').collect();
    format!("{text:0>1}")
}

fn sum(a: &str, b: &str) -> String {
    let (a, b) = (digits(a), digits(b));
    shown(
        &(0..a.len().max(b.len()))
            .map(|at| a.get(at).unwrap_or(&0) + b.get(at).unwrap_or(&0))
            .collect::<Vec<_>>(),
    )
}

fn product(a: &str, b: &str) -> String {
    let (b, mut sums) = (digits(b), vec![0; a.len() + b.len()]);
    for (at, x) in digits(a).into_iter().enumerate() {
        for (sum, y) in sums[at..].iter_mut().zip(&b) {
            *sum += x * y;
        }
    }
    shown(&sums)
}

fn division(a: &str, b: &str) -> String {
    let (mut quotient, mut rest) = (Vec::new(), String::new());
    for digit in a.chars() {
        rest = sum(&format!("{rest}{digit}"), "0");
        quotient.insert(0, 0);
        while (rest.len(), &rest[..]) >= (b.len(), b) {
            rest = sum(&rest, &format!("-{b}"));
            quotient[0] += 1;
        }
    }
    format!("{} {rest}", shown(&quotient))
}

fn main() {
    let (input, problem) = (&mut Tokens::stdin(), problem());
    let first = input.size();
    if problem == "11401" {
        return println!("{}", choose(first, input.size(), 1_000_000_007));
    }
    if problem == "enumerate_primes" {
        let [step, skipped] = input.sizes();
        let primes: Vec<i64> = (2..=first as i64).filter(|&n| factors(n).len() == 1).collect();
        let chosen = primes.iter().skip(skipped).step_by(step);
        println!("{} {}", primes.len(), chosen.len());
        return print_row(chosen);
    }
    let modulus = if problem.starts_with("binomial") { input.number() } else { 0 };
    for _ in 0..first {
        match &problem[..] {
            "binomial_coefficient_prime_mod" => {
                println!("{}", choose(input.size(), input.size(), modulus))
            }
            "primality_test" => {
                println!("{}", if factors(input.number()).len() == 1 { "Yes" } else { "No" })
            }
            "factorize" => {
                let factors = factors(input.number());
                print_row([vec![factors.len() as i64], factors].concat());
            }
            "sum_of_floor_of_linear" => {
                let [n, m, a, b] = input.sizes();
                println!("{}", (0..n).map(|i| (a * i + b) / m).sum::<usize>());
            }
            "addition_of_big_integers" => println!("{}", sum(input.word(), input.word())),
            "multiplication_of_big_integers" => println!("{}", product(input.word(), input.word())),
            _ => println!("{}", division(input.word(), input.word())),
        }
    }
}
