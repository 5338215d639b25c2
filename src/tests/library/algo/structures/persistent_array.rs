use super::*;

#[test]
fn each_version_stays_whole() {
    seeded(60, |random| {
        let mut versions = vec![values(random, 80, 0..9)];
        let mut array = PersistentArray::new(versions[0].clone());
        for value in (10..30).filter(|_| !array.is_empty()).collect::<Vec<_>>() {
            let (version, at) = (random.range(0..versions.len()), random.range(0..array.len()));
            assert_eq!(array.set(version, at, value), versions.len());
            versions.push(versions[version].clone());
            versions.last_mut().unwrap()[at] = value;
        }
        for (version, plain) in versions.iter().enumerate() {
            assert!((0..array.len()).map(|at| array.get(version, at)).eq(plain));
        }
    });
}
