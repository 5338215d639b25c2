use super::*;

#[test]
fn each_moment_has_just_the_living() {
    seeded(150, |random| {
        let times = random.range(0..12usize);
        let lifespans = Vec::from_iter((0..8).map(|_| span(random, times)));
        let (mut stack, mut moments) = (Vec::new(), Vec::new());
        timeline(times, lifespans.clone(), |step| match step {
            TimelineStep::Add(item) => stack.push(item),
            TimelineStep::Undo(item) => assert_eq!(stack.pop(), Some(item)),
            TimelineStep::Answer(time) => {
                assert_eq!(
                    sorted(stack.clone()),
                    sorted((0..8).filter(|&item| lifespans[item].contains(&time)))
                );
                moments.push(time);
            }
        });
        assert!(stack.is_empty() && moments.into_iter().eq(0..times));
    });
}
