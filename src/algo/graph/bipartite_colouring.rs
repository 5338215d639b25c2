//! König's edge colouring. Small vertices are merged and edges added until all degrees are equal. An even
//! degree is then halved along Euler circuits, and an odd one gives up a perfect matching.

use super::{bipartite_matching, Edge};
use crate::algo::bounds::checked;

/// Colours the edges between `0..lefts` and `0..rights` so that those at a vertex differ. The colours are below
/// the greatest degree D, so they are the fewest. It takes O(log D) rounds of [`bipartite_matching`] on O(m)
/// edges.
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// let colours = ricochet::algo::bipartite_edge_colouring(2, 2, [(0, 0), (0, 1), (1, 1)]);
/// assert!(colours == [0, 1, 0] || colours == [1, 0, 1]);
/// ```
#[doc(alias("bipartite edge coloring", "이분 그래프", "간선 색칠"))]
#[track_caller]
pub fn bipartite_edge_colouring(
    lefts: usize,
    rights: usize,
    edges: impl IntoIterator<Item = impl Edge>,
) -> Vec<usize> {
    let (mut ends, mut degrees) = (Vec::new(), [vec![0; lefts], vec![0; rights]]);
    for (left, right, _) in edges.into_iter().map(Edge::parts) {
        degrees[0][checked(left, lefts)] += 1;
        degrees[1][checked(right, rights)] += 1;
        ends.push([left, right]);
    }
    let degree = degrees.iter().flatten().copied().max().unwrap_or(0);
    let [(left_bins, left_loads), (right_bins, right_loads)] =
        degrees.map(|side| packed(&side, degree));
    let (real, n) = (ends.len(), left_loads.len().max(right_loads.len()));
    for [left, right] in &mut ends {
        (*left, *right) = (left_bins[*left], right_bins[*right]);
    }
    let gaps = |loads: Vec<usize>| {
        (0..n).flat_map(move |bin| vec![bin; degree - loads.get(bin).unwrap_or(&0)])
    };
    ends.extend(gaps(left_loads).zip(gaps(right_loads)).map(|(left, right)| [left, right]));
    let mut colours = vec![0; ends.len()];
    let mut pending = vec![(Vec::from_iter(0..ends.len()), 0..degree)];
    while let Some((part, range)) = pending.pop() {
        if range.len() <= 1 {
            for edge in part {
                colours[edge] = range.start;
            }
            continue;
        }
        let (halves, first_share) = match range.len() % 2 {
            0 => (halved(n, &ends, &part), range.len() / 2),
            _ => (matched_and_rest(n, &ends, &part), 1),
        };
        let middle = range.start + first_share;
        pending.extend(halves.into_iter().zip([range.start..middle, middle..range.end]));
    }
    colours.truncate(real);
    colours
}

/// Each vertex's bin, and each bin's sum of degrees, which is `most` at most.
fn packed(degrees: &[usize], most: usize) -> (Vec<usize>, Vec<usize>) {
    let (mut bins, mut loads) = (Vec::new(), vec![0]);
    for &degree in degrees {
        match loads.last_mut() {
            Some(load) if *load + degree <= most => *load += degree,
            _ => loads.push(degree),
        }
        bins.push(loads.len() - 1);
    }
    (bins, loads)
}

/// The edges at each vertex are paired. That chains them into even cycles, which are dealt out in turns.
fn halved(n: usize, ends: &[[usize; 2]], part: &[usize]) -> [Vec<usize>; 2] {
    let (mut unpaired, mut mates) = (vec![[None; 2]; n], vec![[0; 2]; part.len()]);
    for (at, &edge) in part.iter().enumerate() {
        for side in 0..2 {
            let slot = &mut unpaired[ends[edge][side]][side];
            match slot.take() {
                Some(other) => (mates[at][side], mates[other][side]) = (other, at),
                None => *slot = Some(at),
            }
        }
    }
    let (mut halves, mut is_dealt) = ([Vec::new(), Vec::new()], vec![false; part.len()]);
    for start in 0..part.len() {
        let (mut at, mut side) = (start, 0);
        while !std::mem::replace(&mut is_dealt[at], true) {
            halves[side].push(part[at]);
            (at, side) = (mates[at][side], 1 - side);
        }
    }
    halves
}

fn matched_and_rest(n: usize, ends: &[[usize; 2]], part: &[usize]) -> [Vec<usize>; 2] {
    let mut partners = vec![None; n];
    for (left, right) in
        bipartite_matching(n, n, part.iter().map(|&edge| (ends[edge][0], ends[edge][1])))
    {
        partners[left] = Some(right);
    }
    let mut halves = [Vec::new(), Vec::new()];
    for &edge in part {
        let [left, right] = ends[edge];
        if partners[left] == Some(right) {
            partners[left] = None;
            halves[0].push(edge);
        } else {
            halves[1].push(edge);
        }
    }
    halves
}
