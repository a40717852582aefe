//! A job's documents as the files that go out.

use std::sync::{Arc, Mutex, PoisonError};

use ::documents::{pdf, word};
use domain::job::JobId;
use domain::posting::Posting;
use domain::profile::Profile;
use protocol::applicant::{Document, DocumentKind};
use protocol::job_documents::{FileFormat, JobDocument, JobDocumentKind};
use protocol::native::{Code, Failure};

use super::{WritingContext, new_document, person};
use crate::store::{Home, documents, sha256};
use crate::workspace::Workspace;
use crate::{Result, bad_input};

const MOST_KEPT: usize = 12;
const UNREAD: &str = "The letter is attached only once you have read it.";

pub struct Rendered {
    pub document: Document,
    pub bytes: Vec<u8>,
}

/// The latest files, each with a hash of what it was made from. The panel asks for their bytes by their own hash.
static KEPT: Mutex<Vec<(String, Arc<Rendered>)>> = Mutex::new(Vec::new());

fn kept(test: impl Fn(&str, &Rendered) -> bool) -> Option<Arc<Rendered>> {
    let all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    all.iter().find(|(source, file)| test(source, file)).map(|(_, file)| file.clone())
}

pub fn rendered(hash: &str) -> Option<Arc<Rendered>> {
    kept(|_, file| file.document.sha256 == hash)
}

fn make(
    name: String,
    kind: DocumentKind,
    source: &str,
    draw: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Arc<Rendered>> {
    let source = sha256(format!("{name}\n{source}").as_bytes());
    if let Some(file) = kept(|known, _| known == source) {
        return Ok(file);
    }
    let bytes = draw()?;
    let document =
        Document { name, kind, language: None, default: true, size: bytes.len() as u32, sha256: sha256(&bytes) };
    let file = Arc::new(Rendered { document, bytes });
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    all.insert(0, (source, file.clone()));
    all.truncate(MOST_KEPT);
    Ok(file)
}

fn is_german(posting: &Posting) -> bool {
    posting.language.as_deref() == Some("de")
}

/// Such as "Kim-Lee-Cover-letter-Acme.pdf". Upload forms refuse many other signs.
fn file_name(profile: &Profile, what: &str, company: Option<&str>) -> String {
    // Whole words, as far as they fit.
    let words_of = |text: &str, room: usize| {
        let all = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        all.map(|word| word.chars().take(room).collect::<String>())
            .scan(0, move |used, word| {
                *used += word.chars().count() + 1;
                (*used <= room + 1).then_some(word)
            })
            .collect::<Vec<_>>()
    };
    [words_of(&profile.basics.name, 40), words_of(what, 40), words_of(company.unwrap_or_default(), 30)]
        .concat()
        .join("-")
        + ".pdf"
}

/// How a CV and a letter are set in one kind of file.
type Setters<T> = (
    fn(&str, &str, pdf::PaperSize) -> std::result::Result<T, pdf::Error>,
    fn(&pdf::Letter, pdf::PaperSize) -> std::result::Result<T, pdf::Error>,
);

fn set<T>(
    (cv, letter): Setters<T>,
    profile: &Profile,
    posting: &Posting,
    job_document: &JobDocument,
) -> std::result::Result<T, pdf::Error> {
    let size = pdf::PaperSize::of_country(posting.country().or(profile.country()).map(|country| country.code));
    if job_document.kind == JobDocumentKind::Cv {
        return cv(&job_document.text, profile.language(), size);
    }
    let language = if is_german(posting) { "de" } else { "en" };
    let domain::letter::Letter { sender, recipient, date, subject, body } =
        &domain::letter::Letter::parse(&job_document.text);
    letter(&pdf::Letter { sender, recipient, date, subject, body, language }, size)
}

fn draw(profile: &Profile, posting: &Posting, job_document: &JobDocument) -> std::result::Result<pdf::Pdf, pdf::Error> {
    set((pdf::cv, pdf::letter), profile, posting, job_document)
}

/// What is wrong with it as a page.
pub fn trouble(profile: &Profile, posting: &Posting, job_document: &JobDocument) -> Option<String> {
    match draw(profile, posting, job_document) {
        Ok(file) if job_document.kind == JobDocumentKind::Letter && file.pages > 1 => {
            Some("It is longer than one page.".into())
        }
        Ok(_) => None,
        Err(error) => Some(format!("It cannot be made a PDF. {error}")),
    }
}

fn render(
    profile: &Profile,
    posting: &Posting,
    job_document: &JobDocument,
    format: FileFormat,
) -> Result<Arc<Rendered>> {
    let (kind, what) = match (job_document.kind, is_german(posting)) {
        (JobDocumentKind::Cv, german) => (DocumentKind::Cv, if german { "Lebenslauf" } else { "CV" }),
        (JobDocumentKind::Letter, german) => {
            (DocumentKind::Letter, if german { "Anschreiben" } else { "Cover letter" })
        }
    };
    let source = format!(
        "{:?} {:?} {}",
        posting.country().map(|it| it.code),
        profile.basics.location.country_code,
        job_document.text
    );
    let name = file_name(profile, what, posting.company.as_deref());
    let (name, called) = match format {
        FileFormat::Pdf => (name, "PDF"),
        FileFormat::Word => (name.replace(".pdf", ".docx"), "Word file"),
    };
    make(name, kind, &source, || {
        let bytes = match format {
            FileFormat::Pdf => draw(profile, posting, job_document).map(|file| file.bytes),
            FileFormat::Word => set((word::cv, word::letter), profile, posting, job_document),
        };
        bytes.map_err(|error| bad_input(format!("The {} cannot be made a {called}. {error}", kind.name())))
    })
}

/// A job without a CV of its own has `cv.md`. A text that is `shown` takes the place of either.
pub fn file_of(
    workspace: &mut Workspace,
    job: Option<JobId>,
    kind: JobDocumentKind,
    shown: Option<String>,
    format: FileFormat,
) -> Result<Arc<Rendered>> {
    let (person, posting, stored) = match job.map(|job| WritingContext::of(workspace, job)).transpose()? {
        Some(context) => (context.person, context.posting, workspace.tracker()?.document(context.job.id, kind)?),
        None => (person(&workspace.home()?)?, Posting::default(), None),
    };
    let own = shown.map(|text| new_document(kind, text, "you", true)).or(stored);
    let usual = (kind == JobDocumentKind::Cv).then(|| new_document(kind, person.cv, "you", true));
    let job_document = own.or(usual).ok_or(Failure::new(Code::NotFound, "That job has no letter yet."))?;
    render(&person.profile, &posting, &job_document, format)
}

/// `cv.md` as a Word file. `None` for a profile with neither work nor schooling, of which no CV can be made.
pub fn cv_as_word(workspace: &mut Workspace, posting: &Posting) -> Result<Option<Document>> {
    let writing::Person { profile, cv, .. } = person(&workspace.home()?)?;
    if profile.work.is_empty() && profile.education.is_empty() {
        return Ok(None);
    }
    let file = render(&profile, posting, &new_document(JobDocumentKind::Cv, cv, "you", true), FileFormat::Word)?;
    Ok(Some(Document { language: Some(profile.language().into()), ..file.document.clone() }))
}

/// As the panel picks it: by the posting's language, and then the default.
pub fn usual(home: &Home, kind: DocumentKind, posting: &Posting) -> Result<Option<Rendered>> {
    let of_kind = documents::list(home)?.into_iter().filter(|document| document.kind == kind);
    let best = of_kind.min_by_key(|it| (it.language.is_none() || it.language != posting.language, !it.default));
    best.map(|document| Ok(Rendered { bytes: documents::read(home, &document.sha256)?, document })).transpose()
}

/// What follows the CV where a form takes one file.
pub fn certificates(home: &Home) -> Result<Vec<Document>> {
    let kinds = [DocumentKind::Certificate, DocumentKind::Transcript, DocumentKind::Reference];
    Ok(documents::list(home)?.into_iter().filter(|document| kinds.contains(&document.kind)).collect())
}

/// Letter, CV and certificates, in the order that an employer expects. `None` if that would be the CV alone.
fn bundle(home: &Home, profile: &Profile, posting: &Posting, own: &[Arc<Rendered>]) -> Result<Option<Arc<Rendered>>> {
    let own = |kind| own.iter().find(|file| file.document.kind == kind).cloned();
    let letter = own(DocumentKind::Letter);
    // Outside Germany, a lone upload called "Resume" is no call for certificates.
    if letter.is_none() && !is_german(posting) {
        return Ok(None);
    }
    let is_pdf = |file: &Rendered| file.document.extension() == "pdf";
    let letter = letter.or(usual(home, DocumentKind::Letter, posting)?.filter(is_pdf).map(Arc::new));
    let cv = match own(DocumentKind::Cv) {
        Some(tailored) => Some(tailored),
        None => usual(home, DocumentKind::Cv, posting)?.map(Arc::new),
    };
    let Some(cv) = cv else { return Ok(None) };
    let mut parts: Vec<Arc<Rendered>> = letter.into_iter().chain([cv]).collect();
    for document in certificates(home)? {
        // The part that passes the limit is the last that the merge needs to see.
        if parts.iter().map(|part| part.bytes.len()).sum::<usize>() <= pdf::MAX_MERGED_BYTES {
            parts.push(Arc::new(Rendered { bytes: documents::read(home, &document.sha256)?, document }));
        }
    }
    let source: String = parts.iter().map(|part| part.document.sha256.as_str()).collect();
    let name =
        file_name(profile, if is_german(posting) { "Bewerbung" } else { "Application" }, posting.company.as_deref());
    let merge = || {
        let named: Vec<_> = parts.iter().map(|part| (part.document.name.as_str(), part.bytes.as_slice())).collect();
        pdf::merge(&named)
            .map(|file| file.bytes)
            .map_err(|error| bad_input(format!("Your documents cannot be made one PDF. {error}")))
    };
    (parts.len() > 1).then(|| make(name, DocumentKind::Cv, &source, merge)).transpose()
}

/// A job's own files, the one to attach first and Word files last, and why one that it should have is missing.
pub fn attachments(workspace: &mut Workspace, job: JobId, as_one: bool) -> Result<(Vec<Document>, Vec<String>)> {
    if workspace.profile().is_some() && workspace.tracker()?.has_documents(job)? {
        // Its documents follow the profile. If that fails, so does the check of them, which says why.
        WritingContext::of(workspace, job).ok();
    }
    let (home, Some(profile), tracker) = (workspace.home()?, workspace.profile(), workspace.tracker()?) else {
        return Ok(Default::default());
    };
    let posting = tracker.as_posting(&tracker.job(job)?)?;
    let (mut files, mut word_files, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for job_document in [tracker.document(job, JobDocumentKind::Cv)?, tracker.document(job, JobDocumentKind::Letter)?]
        .into_iter()
        .flatten()
    {
        match render(&profile, &posting, &job_document, FileFormat::Pdf) {
            _ if !job_document.accepted => problems.push(UNREAD.into()),
            Ok(file) => {
                files.push(file);
                word_files.extend(render(&profile, &posting, &job_document, FileFormat::Word));
            }
            Err(failure) => problems.push(failure.message),
        }
    }
    match if as_one { bundle(&home, &profile, &posting, &files) } else { Ok(None) } {
        Ok(whole) => drop(files.splice(..0, whole)),
        Err(failure) => problems.push(failure.message),
    }
    Ok((files.iter().chain(&word_files).map(|file| file.document.clone()).collect(), problems))
}

/// What goes with an application by mail, and why something that should is missing.
#[derive(Default)]
pub struct Enclosures {
    pub files: Vec<Arc<Rendered>>,
    pub notes: Vec<String>,
}

/// The letter and the CV: the job's own, or else the usual ones.
pub fn enclosures(workspace: &mut Workspace, context: &WritingContext) -> Result<Enclosures> {
    let mut enclosed = Enclosures::default();
    for (own, kind) in [(JobDocumentKind::Letter, DocumentKind::Letter), (JobDocumentKind::Cv, DocumentKind::Cv)] {
        match workspace.tracker()?.document(context.job.id, own)? {
            Some(job_document) if job_document.accepted => {
                enclosed.files.push(render(&context.person.profile, &context.posting, &job_document, FileFormat::Pdf)?)
            }
            Some(_) => enclosed.notes.push(UNREAD.into()),
            None => enclosed.files.extend(usual(&workspace.home()?, kind, &context.posting)?.map(Arc::new)),
        }
    }
    if enclosed.files.iter().all(|file| file.document.kind != DocumentKind::Cv) {
        return Err(bad_input("An application needs a CV. Add one to your documents first."));
    }
    Ok(enclosed)
}
