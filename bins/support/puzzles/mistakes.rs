//! The command line of a known-wrong solution: `NAME PROBLEM MISTAKE`, or `NAME PROBLEM --list`.
//! The mistake `none` is a right solution, which shows that the others fail for their own reason.

const WAYS: [&str; 4] = ["left", "right", "up", "down"];

#[derive(Clone, Copy)]
pub struct Mistake {
    pub problem: &'static str,
    name: &'static str,
    /// The one direction in which it is made, if it is a slip in one of four pasted branches.
    way: Option<usize>,
}

impl Mistake {
    /// `known` has each mistake's name and the problems that it is wrong for; no problem means all.
    /// Each of `slips` is also made in one direction alone, as in `forgets-going-up`.
    pub fn from_args(known: &[(&'static str, &str)], slips: &[&'static str]) -> Self {
        let [problem, wanted] = [1, 2].map(|at| std::env::args().nth(at).unwrap_or_default());
        let problem = &*Box::leak(problem.into_boxed_str());
        let is_for_problem = |problems: &str| problems.is_empty() || problems.contains(problem);
        let whole = known
            .iter()
            .filter(|(_, problems)| is_for_problem(problems))
            .map(|&(name, _)| (name, None));
        let one_way = slips.iter().flat_map(|&name| (0..4).map(move |way| (name, Some(way))));
        let all = whole.chain(one_way).map(|(name, way)| Mistake { problem, name, way });
        if wanted == "--list" {
            for mistake in all {
                println!("{}", mistake.full_name());
            }
            std::process::exit(0);
        }
        let none = Mistake { problem, name: "none", way: None };
        all.chain([none]).find(|mistake| mistake.full_name() == wanted).unwrap_or_else(|| {
            eprintln!("expected a problem's number, then a mistake, `none` or --list");
            std::process::exit(2)
        })
    }

    fn full_name(&self) -> String {
        self.way.map_or(self.name.into(), |way| format!("{}-going-{}", self.name, WAYS[way]))
    }

    pub fn is(&self, name: &str) -> bool {
        self.name == name && self.way.is_none()
    }

    /// The mistake as it is during a move that way.
    pub fn going(&self, way: usize) -> Self {
        Mistake { way: self.way.filter(|&only| only != way), ..*self }
    }

    /// The limit on moves, as this mistake has it.
    pub fn cap(&self, right: usize) -> usize {
        right + usize::from(self.is("cap-one-over")) - usize::from(self.is("cap-one-short"))
    }
}
