//! What `rico bench` prints: a row for each case, and their total.

use crate::base::terminal::Stream;
use crate::base::text::{padded, width};
use crate::judge::verdict::megabytes;
use crate::plan::Case;
use crate::run::Cost;

const COLUMNS: [(&str, usize); 5] =
    [("CPU time", 28), ("memory", 10), ("--vs: CPU time", 28), ("memory", 10), ("ratio", 0)];

pub struct Table {
    name_width: usize,
    has_rival: bool,
    /// The sum of each program's medians.
    totals: [f64; 2],
}

impl Table {
    pub fn start(cases: &[Case], has_rival: bool) -> Self {
        let name_width =
            cases.iter().map(|case| width(&case.test.name)).fold("total".len(), usize::max);
        let table = Table { name_width, has_rival, totals: [0.0; 2] };
        table.row("case", &COLUMNS.map(|(heading, _)| heading.into()));
        table
    }

    /// `costs` has the runs of each program.
    pub fn case(&mut self, name: &str, costs: &[Vec<Cost>]) {
        let time = |cost: &Cost| cost.cpu.as_secs_f64() * 1000.0;
        let mut cells = Vec::new();
        for (costs, total) in costs.iter().zip(&mut self.totals) {
            let times = quartiles(costs.iter().map(time));
            let peak = costs.iter().map(|cost| cost.memory_kb).max().unwrap_or(0);
            *total += times[1];
            cells.extend([spread(times, " ms"), megabytes(peak)]);
        }
        if let [own, rival] = costs {
            let ratios =
                own.iter().zip(rival).map(|(own, rival)| time(own) / time(rival).max(0.001));
            cells.push(spread(quartiles(ratios), ""));
        }
        self.row(name, &cells);
    }

    pub fn total(&self) {
        let [own, rival] = self.totals;
        let ratio = format!("{:.3}: {:.1} times as fast", own / rival, rival / own);
        let [own, rival] = self.totals.map(|total| format!("{total:.2} ms"));
        self.row("total", &[own, String::new(), rival, String::new(), ratio]);
    }

    fn row(&self, name: &str, cells: &[String]) {
        let mut line = padded(name, self.name_width + 2);
        for (cell, (_, width)) in cells.iter().zip(COLUMNS).take(if self.has_rival { 5 } else { 2 })
        {
            line += &padded(&format!("{cell} "), width);
        }
        Stream::Out.say(line.trim_end());
    }
}

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    [1, 2, 3].map(|quarter| (values[last * quarter / 4] + values[(last * quarter + 3) / 4]) / 2.0)
}

fn spread([low, median, high]: [f64; 3], unit: &str) -> String {
    let digits = 1 + usize::from(median < 20.0) + usize::from(median < 0.2);
    format!("{median:.digits$}{unit} ({low:.digits$} to {high:.digits$})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_and_its_spread_ignore_an_outlier() {
        let odd = quartiles([900.0, 3.0, 1.0, 4.0, 2.0].into_iter());
        assert_eq!(spread(odd, " ms"), "3.00 ms (2.00 to 4.00)");
        assert_eq!(quartiles([4.0, 1.0, 2.0, 900.0].into_iter())[1], 3.0);
    }
}
