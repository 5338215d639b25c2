use super::*;

#[test]
fn mo_answers_each_range_once_in_few_steps() {
    seeded(60, |random| {
        let n = random.range(0..400);
        let ranges = Vec::from_iter((0..random.range(0..400)).map(|_| span(random, n)));
        let (mut window, mut answered, mut steps) =
            (std::collections::VecDeque::new(), Vec::new(), 0);
        mo(n, ranges.clone(), |step| {
            steps += 1;
            match step {
                MoStep::AddLeft(at) => window.push_front(at),
                MoStep::AddRight(at) => window.push_back(at),
                MoStep::RemoveLeft(at) => assert_eq!(window.pop_front(), Some(at)),
                MoStep::RemoveRight(at) => assert_eq!(window.pop_back(), Some(at)),
                MoStep::Answer(query) => {
                    assert!(window.iter().copied().eq(ranges[query].clone()));
                    answered.push(query);
                }
            }
        });
        assert!(sorted(answered).into_iter().eq(0..ranges.len()));
        assert!(steps <= 400 + 30 * n);
    });
}
