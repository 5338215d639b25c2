//! Workers, jobs and wages.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::cheapest_matching;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let (workers, jobs, top) = (source.count(1, 400), source.count(1, 400), source.top(10_000));
    let shape = source.shape(&["random", "full", "products"]);
    source.out.line((workers, jobs));
    for worker in 0..workers {
        let count = if shape == "random" { source.random.range(0..=jobs.min(3)) } else { jobs };
        source.out.put(count);
        for job in source.permutation(jobs).into_iter().take(count) {
            let wage = if shape == "products" {
                (worker * job / 16) as i64
            } else {
                source.random.range(0..=top)
            };
            source.out.put(("", job + 1, wage));
        }
        source.out.line("");
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [workers, jobs] = input.sizes();
    let mut offers = Vec::new();
    for worker in 0..workers {
        for _ in 0..input.size() {
            offers.push((worker, input.size() - 1, input.number()));
        }
    }
    let pairs = cheapest_matching(workers, jobs, &offers);
    out.line(pairs.len());
    out.line(pairs.iter().map(|pair| pair.2).sum::<i64>());
}
