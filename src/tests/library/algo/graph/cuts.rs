use super::*;

#[test]
fn bridges_cut_vertices_and_blocks() {
    seeded(400, |random| {
        let (n, edges) = multigraph(random, 8, 0..1);
        let (cuts, whole) = (Cuts::new(n, &edges), pieces(n, &edges));
        let bridges = Vec::from_iter(
            (0..edges.len())
                .filter(|&gone| pieces(n, &picked(&edges, |index| index != gone)) > whole),
        );
        let kept = picked(&edges, |index| !bridges.contains(&index));
        assert_parts(&cuts.two_edge_components(), &closure(n, &both_ways(&kept)));
        assert_eq!(cuts.bridges(), bridges);
        // The pieces of the subgraph on the vertices of a mask.
        let within = |mask: usize| {
            let inside =
                picked(&edges, |index| mask >> edges[index].0 & mask >> edges[index].1 & 1 == 1);
            pieces(n, &inside) + mask.count_ones() as usize - n
        };
        let counts = Vec::from_iter((0..1 << n).map(within));
        let all = counts.len() - 1;
        assert!(cuts
            .cut_vertices()
            .into_iter()
            .eq((0..n).filter(|vertex| counts[all ^ 1 << vertex] > whole)));
        let solid = Vec::from_iter((1..=all).filter(|&mask| {
            counts[mask] == 1 && (0..n).all(|gone| counts[mask & !(1 << gone)] <= 1)
        }));
        let largest = solid
            .iter()
            .filter(|&&mask| solid.iter().all(|&other| other == mask || other & mask != mask));
        let masks = cuts
            .blocks()
            .into_iter()
            .map(|block| block.iter().map(|vertex| 1 << vertex).sum::<usize>());
        assert!(sorted(masks).iter().eq(largest));
    });
}

#[test]
fn the_block_cut_tree_joins_each_block_to_its_vertices() {
    seeded(100, |random| {
        let (n, edges) = multigraph(random, 9, 0..1);
        let cuts = Cuts::new(n, &edges);
        let tree = cuts.block_cut_tree();
        assert_eq!(tree.vertex_count(), n + cuts.block_count());
        assert_eq!(
            Vec::from_iter(
                (n..tree.vertex_count()).map(|block| Vec::from_iter(tree.neighbours(block)))
            ),
            cuts.blocks()
        );
    });
}
