//! Registrations, licences, certificates and courses: under their headings, and wherever else a CV names one.

use domain::profile::Certificate;

use super::certificate_text::parse;
use super::entries::is_sentence;
use super::lists::items;
use super::sections::Sections;
use super::{dates, email_in, tables};
use crate::cv::line::Line;
use crate::cv::vocab::{Topic, Word};

const MOST_CERTIFICATES: usize = 300;

pub fn all(sections: &Sections) -> Vec<Certificate> {
    let mut all = Vec::new();
    for topic in [Topic::Registrations, Topic::Licences, Topic::Certificates, Topic::Training] {
        all.extend(sections.each(topic).flat_map(|lines| listed(lines, topic)));
    }
    all.extend(sections.all().flat_map(|(topic, line)| mentioned(line, topic)));
    let mut distinct: Vec<Certificate> = Vec::new();
    for certificate in all.into_iter().take(MOST_CERTIFICATES) {
        let is_same = |known: &&mut Certificate| {
            let is_numbered_alike = !known.number.is_empty() && known.number == certificate.number;
            is_numbered_alike
                || known.name == certificate.name && known.date == certificate.date && certificate.number.is_empty()
        };
        match distinct.iter_mut().find(is_same) {
            Some(known) => fill_gaps(known, certificate),
            None => distinct.push(certificate),
        }
    }
    distinct
}

fn fill_gaps(known: &mut Certificate, more: Certificate) {
    let fields = [&mut known.issuer, &mut known.number, &mut known.date, &mut known.expires];
    for (field, value) in fields.into_iter().zip([more.issuer, more.number, more.date, more.expires]) {
        if field.is_empty() {
            *field = value;
        }
    }
}

fn kind(text: &str, topic: Topic) -> String {
    let kind = match topic {
        _ if Word::Licence.is_in(text) => "licence",
        // Courses often share its heading, and have neither a register's words nor a number.
        Topic::Registrations if Word::Registration.is_in(text) || !parse(text).number.is_empty() => "registration",
        Topic::Training if !Word::Certificate.is_in(text) => "training",
        _ if Word::Registration.is_in(text) && !Word::Certificate.is_in(text) => "registration",
        Topic::Licences if !Word::Certificate.is_in(text) => "licence",
        Topic::Driving => "licence",
        _ if Word::Training.is_in(text) && !Word::Certificate.is_in(text) => "training",
        _ => "certificate",
    };
    kind.into()
}

fn listed(lines: &[Line], topic: Topic) -> Vec<Certificate> {
    let has_gaps = lines.iter().skip(1).any(|line| line.gap > 0.4);
    let is_date_first = lines.first().is_some_and(|line| parse(&line.text()).name.is_empty());
    let mut certificates: Vec<Certificate> = Vec::new();
    let (mut opener, mut waiting): (Option<&Line>, _) = (None, Certificate::default());
    for line in lines.iter().filter(|line| !tables::is_header(line)) {
        let text = line.text();
        let mut read = Certificate { kind: kind(&text, topic), ..parse(&text) };
        if topic == Topic::Training && !Word::Expiry.is_in(&text) && !read.expires.is_empty() {
            read.date = std::mem::take(&mut read.expires);
        }
        let is_below = opener.is_some_and(|opener| is_detail_of(line, opener, has_gaps));
        let is_prose = is_sentence(&read.name) || Word::Unfinished.is_in(&text) || Word::Denial.opens(&text).is_some();
        match certificates.last_mut() {
            _ if read.name.is_empty() && is_date_first && !read.date.is_empty() => (waiting, opener) = (read, None),
            Some(last) if read.name.is_empty() => fill_gaps(last, read),
            _ if read.name.is_empty() || is_prose || is_below && line.bullet => {}
            Some(last) if is_below && last.issuer.is_empty() => {
                let issuer =
                    if read.issuer.is_empty() { read.name.clone() } else { format!("{}, {}", read.name, read.issuer) };
                fill_gaps(last, Certificate { issuer, ..read });
            }
            _ if is_list(line, &read) => {
                certificates.extend(
                    items(&text).into_iter().map(|item| Certificate { kind: kind(item, topic), ..parse(item) }),
                );
            }
            _ => {
                fill_gaps(&mut read, std::mem::take(&mut waiting));
                certificates.push(read);
                opener = Some(line);
            }
        }
    }
    certificates.retain(|certificate| !certificate.name.is_empty());
    certificates
}

/// Whether `line` tells more of what `opener` began, by how the two are set.
pub fn is_detail_of(line: &Line, opener: &Line, has_gaps: bool) -> bool {
    let (cell, above) = (line.first(), opener.first());
    if line.bullet || opener.bullet {
        return !opener.bullet;
    }
    let is_dated_too = [line, opener].iter().all(|line| dates::find(&line.text()).is_some());
    (above.bold > 0 && cell.bold == 0)
        || cell.size < 0.95 * above.size
        || (has_gaps && line.gap <= 0.4 && !line.is_at_top && !is_dated_too)
}

/// "Certifications: PMP, PRINCE2" names two, and so do two cells that each end in a year.
fn is_list(line: &Line, read: &Certificate) -> bool {
    let text = line.text();
    let had_label = line.source.1.len() > text.len() && line.source.1.contains(':');
    let named_dates = items(&text).into_iter().map(parse).filter(|item| !item.name.is_empty() && !item.date.is_empty());
    text.contains(';') && read.number.is_empty()
        || had_label && read.number.is_empty() && read.date.is_empty()
        || named_dates.count() > 1
}

/// In the header, a side column or the closing remarks.
fn mentioned(line: &Line, topic: Topic) -> Vec<Certificate> {
    let is_loose = matches!(topic, Topic::Other | Topic::Unknown | Topic::Qualifications | Topic::Contact);
    if !(is_loose || matches!(topic, Topic::Skills | Topic::Driving)) {
        return Vec::new();
    }
    let text = line.text();
    let sentences = text.split(['|', '•', '·']).flat_map(|piece| piece.split_inclusive(". "));
    let mut pieces: Vec<String> = Vec::new();
    for sentence in sentences {
        // "Reg. No. 1234" is no three sentences.
        match pieces
            .last_mut()
            .filter(|last| last.ends_with(". ") && Word::NumberLabel.closes(last) || last.ends_with("Lic. "))
        {
            Some(last) => *last += sentence,
            None => pieces.push(sentence.into()),
        }
    }
    let certificate = |piece: &String| {
        let piece = piece.trim();
        let is_official = [Word::Registration, Word::Licence].iter().any(|word| word.is_in(piece));
        let is_driving = topic == Topic::Driving || Word::Driving.is_in(piece);
        if !(is_official || is_driving || Word::Card.is_in(piece)) || email_in(piece).is_some() || piece.len() > 160 {
            return None;
        }
        let mut read = Certificate { kind: kind(piece, topic), ..parse(piece) };
        let is_held = !Word::Unfinished.is_in(piece) && Word::Denial.opens(piece).is_none();
        let is_named =
            is_loose && Word::Card.is_in(piece) && piece.split(' ').count() <= 8 && !Word::Role.closes(piece);
        let is_beyond_cars = is_driving
            && Word::LargeVehicle.is_in(piece)
            && (topic != Topic::Skills || Word::Driving.opens(piece).is_some());
        if topic == Topic::Driving && !Word::Driving.is_in(piece) {
            read.name = words::squeeze(&line.source.1);
        }
        let is_certificate = is_official && !read.number.is_empty() || is_named || is_beyond_cars;
        (is_held && is_certificate && !read.name.is_empty()).then_some(read)
    };
    pieces.iter().filter_map(certificate).collect()
}
