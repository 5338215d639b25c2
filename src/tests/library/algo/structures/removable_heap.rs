use super::*;

#[test]
fn it_is_a_sorted_list() {
    seeded(200, |random| {
        let (mut heap, mut list) = (RemovableHeap::new(), Vec::new());
        for _ in 0..40 {
            match random.range(0..4) {
                0 => assert_eq!(heap.pop(), list.pop()),
                1 if !list.is_empty() => heap.remove(&list.remove(random.range(0..list.len()))),
                _ => {
                    list.push(random.range(0..6));
                    heap.push(list[list.len() - 1]);
                    list.sort();
                }
            }
            assert_eq!(heap.peek(), list.last());
            assert_eq!(heap.len(), list.len());
        }
    });
}
