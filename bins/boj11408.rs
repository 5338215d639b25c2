//! Workers, jobs and wages (열혈강호 5)
//!
//! - url: https://acmicpc.net/problem/11408
//! - time: 2 s
//! - memory: 256 MB
//! - generator: graphs generate boj11408
//! - reference: graphs solve boj11408
//!
//! A unit of flow goes from the source through a worker and a job to the sink, and costs that wage.
//! The cheapest greatest flow: O(N² M log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (workers, jobs): (usize, usize) = input.read();
    let (source, sink) = (workers + jobs, workers + jobs + 1);
    let mut network = MinCostFlow::new(sink + 1);
    for worker in 0..workers {
        network.add_edge(source, worker, 1, 0);
        for _ in 0..input.read::<usize>() {
            network.add_edge(worker, workers + input.index(), 1, input.read::<i64>());
        }
    }
    for job in 0..jobs {
        network.add_edge(workers + job, sink, 1, 0);
    }
    let (done, wages) = network.send(source, sink);
    out.line(done);
    out.line(wages);
}
