//! Splits a shell script into its simple commands. `shlex` knows no operators, substitutions or here-documents.

use std::iter::Peekable;
use std::str::Chars;

/// Stands in a word for the output of a substitution.
const UNKNOWN: char = '$';
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Posix,
    /// PowerShell and cmd, where a backslash is part of a path.
    Windows,
}

#[derive(Default)]
pub struct Command {
    pub words: Vec<String>,
    /// Here-documents and here-strings.
    pub input: String,
    /// The command whose output it reads.
    pub source: Option<usize>,
}

/// `None` if it is nested too deeply.
pub fn commands(script: &str, dialect: Dialect) -> Option<Vec<Command>> {
    let mut reader = Reader { chars: script.chars().peekable(), dialect, commands: Vec::new() };
    reader.list(None, 0)?;
    Some(reader.commands)
}

struct Reader<'a> {
    chars: Peekable<Chars<'a>>,
    dialect: Dialect,
    commands: Vec<Command>,
}

impl Reader<'_> {
    fn eat(&mut self, c: char) -> bool {
        self.chars.next_if_eq(&c).is_some()
    }

    fn begin(&mut self, source: Option<usize>) -> usize {
        self.commands.push(Command { source, ..Command::default() });
        self.commands.len() - 1
    }

    fn list(&mut self, end: Option<char>, depth: usize) -> Option<()> {
        if depth > MAX_DEPTH {
            return None;
        }
        let mut current = self.begin(None);
        let mut documents = Vec::new();
        while let Some(&c) = self.chars.peek() {
            if !is_break(c) && c != '#' && Some(c) != end {
                let word = self.word(end, depth)?;
                let is_descriptor = word.parse::<u8>().is_ok() && matches!(self.chars.peek(), Some('<' | '>'));
                if word == "{" && self.dialect == Dialect::Windows {
                    current = self.begin(None);
                } else if !is_descriptor && !word.is_empty() {
                    self.commands[current].words.push(word);
                }
                continue;
            }
            self.chars.next();
            match c {
                _ if Some(c) == end => break,
                '#' => while self.chars.next_if(|c| *c != '\n').is_some() {},
                '(' => {
                    self.list(Some(')'), depth + 1)?;
                    if self.dialect == Dialect::Windows {
                        self.commands[current].words.push(UNKNOWN.into());
                    } else {
                        current = self.begin(None);
                    }
                }
                '<' | '>' if self.eat('(') => self.list(Some(')'), depth + 1)?,
                '<' if self.eat('<') => {
                    let is_string = self.eat('<');
                    self.eat('-');
                    let word = self.operand(end, depth)?;
                    if is_string { self.commands[current].input += &word } else { documents.push((current, word)) }
                }
                '<' | '>' => {
                    while self.chars.next_if(|c| matches!(c, '>' | '&' | '|')).is_some() {}
                    self.operand(end, depth)?;
                }
                '&' if self.chars.peek() == Some(&'>') => {}
                '|' if !self.eat('|') => current = self.begin(Some(current)),
                '\n' | ';' | '&' | '|' | ')' => {
                    if c == '\n' {
                        documents.drain(..).for_each(|(command, mark)| self.document(command, &mark));
                    }
                    if !self.commands[current].words.is_empty() {
                        current = self.begin(None);
                    }
                }
                _ => {}
            }
        }
        Some(())
    }

    /// Without its end mark it was no here-document, but a shift as in `$((1 << 2))`.
    fn document(&mut self, command: usize, mark: &str) {
        let (mut ahead, mut text) = (self.chars.clone(), String::new());
        while ahead.peek().is_some() {
            let line: String = ahead.by_ref().take_while(|c| *c != '\n').collect();
            if line.trim() == mark {
                self.chars = ahead;
                break;
            }
            text.extend([&line, "\n"]);
        }
        self.commands[command].input += &text;
    }

    fn operand(&mut self, end: Option<char>, depth: usize) -> Option<String> {
        while self.eat(' ') || self.eat('\t') {}
        self.word(end, depth)
    }

    fn word(&mut self, end: Option<char>, depth: usize) -> Option<String> {
        let escape = if self.dialect == Dialect::Posix { '\\' } else { '`' };
        let (mut word, mut is_quoted) = (String::new(), false);
        while let Some(c) = self.chars.next_if(|c| is_quoted || !is_break(*c) && Some(*c) != end) {
            match c {
                '"' => is_quoted = !is_quoted,
                '\'' if !is_quoted => word.extend(self.chars.by_ref().take_while(|c| *c != '\'')),
                _ if c == escape => match self.chars.next() {
                    None | Some('\n') => {}
                    Some(next) if is_quoted && !"\"\\$`".contains(next) => word.extend([c, next]),
                    Some(next) => word.push(next),
                },
                '$' if !is_quoted && self.eat('\'') => {
                    while let Some(c) = self.chars.next().filter(|c| *c != '\'') {
                        word.extend(if c == '\\' { self.chars.next().map(unescaped) } else { Some(c) });
                    }
                }
                '$' if self.eat('(') => {
                    self.list(Some(')'), depth + 1)?;
                    word.push(UNKNOWN);
                }
                '`' => {
                    self.list(Some('`'), depth + 1)?;
                    word.push(UNKNOWN);
                }
                _ => word.push(c),
            }
        }
        Some(word)
    }
}

fn is_break(c: char) -> bool {
    c.is_ascii_whitespace() || ";&|()<>".contains(c)
}

fn unescaped(c: char) -> char {
    if c == 'n' { '\n' } else { c }
}
