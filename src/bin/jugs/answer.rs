//! `jugs 8 9 10` and `jugs < file`.

use std::io::{self, IsTerminal, Write};

use three_jugs::internals::Bfs;
use three_jugs::internals::parse::{self, Cause, Reader};
use three_jugs::{Answer, ThreeJugs};

use crate::amount_writer::AmountWriter;
use crate::arguments::{AnswerArguments, Method};
use crate::failure::Failure;
use crate::input::{END_OF_INPUT, Input};
use crate::output::print_to_stderr;
use crate::progress::Progress;

/// A list that may be longer than this shows its progress.
const LONG_LIST: u64 = 1 << 20;
const AMOUNTS_PER_UPDATE: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Query {
    First(u64),
    Count,
    Has(u64),
}

struct Answerer<W> {
    method: Method,
    query: Query,
    /// The last search and its amounts, whose memory serves the next puzzle.
    search: Option<Bfs>,
    amounts: Vec<u64>,
    out: AmountWriter<W>,
}

pub fn run(arguments: &AnswerArguments, out: &mut impl Write) -> Result<(), Failure> {
    let query = match (&arguments.has, &arguments.first) {
        (Some(amount), _) => Query::Has(parse::amount(amount)?),
        (_, Some(most)) => Query::First(parse::amount(most)?),
        _ if arguments.count => Query::Count,
        _ => Query::First(u64::MAX),
    };
    let mut answerer = Answerer {
        method: arguments.method,
        query,
        search: None,
        amounts: Vec::new(),
        out: AmountWriter::new(out),
    };
    let result = if !arguments.capacities.is_empty() {
        answerer.answer(read_arguments(&arguments.capacities)?)
    } else if io::stdin().is_terminal() {
        answerer.prompt_for_puzzles()
    } else {
        answerer.answer_all()
    };
    answerer.out.flush()?;
    result
}

impl<W: Write> Answerer<W> {
    fn answer(&mut self, jugs: ThreeJugs) -> Result<(), Failure> {
        match self.method {
            Method::Auto | Method::Shortcut => self.by_shortcut(jugs),
            Method::Bfs => self.by_search(jugs),
        }
    }

    fn by_shortcut(&mut self, jugs: ThreeJugs) -> Result<(), Failure> {
        let answer = jugs.answer();
        let [_, capacity_b, _] = jugs.capacities();
        match self.query {
            Query::First(most) if most.min(capacity_b) > LONG_LIST => {
                self.long_list(&answer, most)?;
            }
            Query::First(most) => {
                self.out.amounts(answer.first(most).map_err(Failure::Limit)?)?;
            }
            Query::Count => self.out.amounts([answer.count()])?,
            Query::Has(amount) => self.out.word(yes_or_no(answer.contains(amount)))?,
        }
        Ok(())
    }

    #[cold]
    fn long_list(&mut self, answer: &Answer, most: u64) -> Result<(), Failure> {
        let mut progress = Progress::beside_output("amounts", Some(answer.count().min(most)));
        let amounts = answer.first(most).map_err(Failure::Limit)?;
        let with_progress = amounts.enumerate().map(|(done, amount)| {
            if done % AMOUNTS_PER_UPDATE == 0 {
                progress.update(done);
            }
            amount
        });
        Ok(self.out.amounts(with_progress)?)
    }

    fn by_search(&mut self, jugs: ThreeJugs) -> Result<(), Failure> {
        let mut progress = Progress::new("states", None);
        let search = self.search.get_or_insert_with(|| Bfs::new(&jugs.puzzle()));
        search
            .complete_anew(jugs, move |states| progress.update(states))
            .map_err(Failure::Limit)?;
        let amounts = &mut self.amounts;
        search.write_amounts(amounts);
        match self.query {
            Query::First(most) => {
                let most = usize::try_from(most).unwrap_or(usize::MAX);
                self.out.amounts(amounts.iter().copied().take(most))?;
            }
            Query::Count => self.out.amounts([amounts.len() as u64])?,
            Query::Has(amount) => self.out.word(yes_or_no(amounts.contains(&amount)))?,
        }
        Ok(())
    }

    fn answer_line(&mut self, jugs: ThreeJugs, line: usize) -> Result<(), Failure> {
        self.answer(jugs).map_err(|failure| match failure {
            Failure::Limit(_) => Failure::AtLine(line, Box::new(failure)),
            other => other,
        })
    }

    fn answer_all(&mut self) -> Result<(), Failure> {
        let mut input = Input::stdin();
        let mut reader = Reader::default();
        let mut progress = Progress::beside_output("lines", None);
        loop {
            while let Some((jugs, length)) = reader.read_plain(input.ready()) {
                input.consume(length);
                self.answer_line(jugs, reader.lines())?;
            }
            // Whoever is feeding the input may be waiting for these answers.
            if input.might_wait() {
                self.out.flush()?;
                progress.update(reader.lines());
            }
            let Some(line) = input.line()? else { return Ok(reader.finish()?) };
            if let Some(jugs) = reader.read(&line)? {
                self.answer_line(jugs, reader.lines())?;
            }
        }
    }

    /// At a terminal a slip costs one line, not the whole run.
    fn prompt_for_puzzles(&mut self) -> Result<(), Failure> {
        print_to_stderr(format_args!(
            "Type the capacities of A, B and C, as in 8 9 10. To end, press {END_OF_INPUT}.\n> "
        ));
        let mut input = Input::stdin();
        let mut reader = Reader::for_typing();
        while let Some(line) = input.line()? {
            let jugs = reader.read(&line).map_err(|refused| Failure::Text(refused.refusal.error));
            if let Err(failure) =
                jugs.and_then(|jugs| jugs.map_or(Ok(()), |jugs| self.answer(jugs)))
            {
                print_to_stderr(format_args!("{failure}\n"));
            }
            self.out.flush()?;
            print_to_stderr(format_args!("> "));
        }
        print_to_stderr(format_args!("\n"));
        Ok(())
    }
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// A word in the first place is more likely a mistyped or misplaced command than a capacity.
fn read_arguments(capacities: &[String]) -> Result<ThreeJugs, Failure> {
    parse::three_jugs(&capacities.join(" ")).map_err(|error| {
        let is_first_word = error.cause == Cause::Word && capacities.first() == Some(&error.text);
        if is_first_word { Failure::NoCommand(error) } else { error.into() }
    })
}
