use super::*;

type Stock = [(usize, i64, usize)];

fn naive(stock: &Stock, capacity: usize) -> Vec<i64> {
    let mut best = vec![0; capacity + 1];
    for &(weight, value, copies) in stock {
        let cell = |room: usize| {
            let counts = (0..=copies).take_while(|&count| count * weight <= room);
            counts.map(|count| best[room - count * weight] + count as i64 * value).max().unwrap()
        };
        best = (0..=capacity).map(cell).collect();
    }
    best
}

fn check(stock: &Stock, table: Vec<i64>, (total, taken): (i64, Vec<usize>), capacity: usize) {
    assert_eq!(table, naive(stock, capacity));
    assert_eq!(taken.len(), stock.len());
    let (mut weight, mut value) = (0, 0);
    for (item, count) in stock.iter().zip(taken) {
        assert!(count <= item.2);
        weight += item.0 * count;
        value += item.1 * count as i64;
    }
    assert!(weight <= capacity);
    assert_eq!([total, value], [table[capacity]; 2]);
}

#[test]
fn each_kind_with_its_choice() {
    seeded(400, |random| {
        let (capacity, top) = (random.range(0..25), *random.pick(&[3, 1i64 << 55]));
        let weights = values(random, 7, 0..9usize);
        let mut items = Vec::from_iter(weights.iter().map(|&w| (w, random.range(-top / 2..=top))));
        if random.chance(0.2) {
            items.push((usize::MAX / 2, top));
        }

        let once = Vec::from_iter(items.iter().map(|&(w, v)| (w, v, 1)));
        let (total, chosen) = knapsack_choice(&items, capacity);
        assert!(chosen.windows(2).all(|pair| pair[0] < pair[1]));
        let taken = (0..items.len()).map(|index| chosen.contains(&index) as usize).collect();
        check(&once, knapsack(&items, capacity), (total, taken), capacity);

        let some = Vec::from_iter(items.iter().map(|&(w, v)| (w, v, random.range(0..9))));
        let choice = bounded_knapsack_choice(&some, capacity);
        check(&some, bounded_knapsack(&some, capacity), choice, capacity);

        items.retain(|item| item.0 > 0);
        let any = Vec::from_iter(items.iter().map(|&(w, v)| (w, v, usize::MAX)));
        let choice = unbounded_knapsack_choice(&items, capacity);
        check(&any, unbounded_knapsack(&items, capacity), choice, capacity);
        assert_eq!(bounded_knapsack(&any, capacity), naive(&any, capacity));
    });
}

#[test]
#[should_panic(expected = "item 1 has a value but no weight")]
fn an_endless_value_is_refused() {
    unbounded_knapsack(&[(0, 0), (0, 1)], 3);
}
