use super::*;

#[test]
fn items_leave_in_sorted_order() {
    seeded(50, |random| {
        let items = values(random, 20, -5..5);
        let mut heap = MinHeap::from_iter(items.iter().skip(3).copied());
        for &item in items.iter().take(3) {
            heap.push(item);
        }
        assert_eq!(heap.len(), items.len());
        assert_eq!(heap.peek(), items.iter().min());
        assert!(std::iter::from_fn(|| heap.pop()).eq(sorted(items)));
    });
}
