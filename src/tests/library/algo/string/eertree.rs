use super::*;

fn is_palindrome(text: &[u8]) -> bool {
    text.iter().eq(text.iter().rev())
}

#[test]
fn each_palindrome_has_a_node() {
    seeded(400, |random| {
        let text = word(random, 24);
        let (mut tree, mut known) = (Eertree::new(), vec![&text[..0]]);
        for end in 1..=text.len() {
            let longest =
                (0..end).map(|start| &text[start..end]).find(|s| is_palindrome(s)).unwrap();
            if !known.contains(&longest) {
                known.push(longest);
            }
            assert_eq!(known[tree.push(text[end - 1])], longest);
            assert_eq!(known[tree.longest_suffix(end)], longest);
        }
        assert_eq!((tree.node_count(), tree.len()), (known.len(), text.len()));
        let number = |part: &[u8]| known.iter().position(|&other| other == part);
        let counts = tree.occurrence_counts();
        for (node, &palindrome) in known.iter().enumerate() {
            let (len, places) = (palindrome.len(), starts(&text, palindrome));
            assert_eq!((tree.length(node), counts[node]), (len, places.len()));
            assert_eq!(tree.first_range(node), places[0]..places[0] + len);
            let link = (1..=len).find_map(|start| number(&palindrome[start..]));
            assert_eq!(tree.link(node), link.unwrap_or(0));
            let parent = if len < 2 { None } else { number(&palindrome[1..len - 1]) };
            assert_eq!(tree.parent(node), parent);
            assert_eq!(tree.child(node, &1), number(&[&[1], palindrome, &[1]].concat()));
        }
    });
}
