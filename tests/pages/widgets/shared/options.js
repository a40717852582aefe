// Each list puts a near miss ahead of the sample applicant's answer.

export const AUTHORIZED = 'Are you legally authorized to work in the United States?';
export const SPONSORSHIP = 'Will you now or in the future require sponsorship to work in the United States?';

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const NOT_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];
const isCurrent = (code) => new Intl.Locale(`und-${code}`).region === code;

export const countries = letters
  .flatMap((first) => letters.map((second) => first + second))
  .filter((code) => regions.of(code) && isCurrent(code) && code !== 'UM' && !NOT_COUNTRIES.includes(code))
  .map((code) => ({ value: code, label: regions.of(code) }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'))
  .flatMap((country) => (country.value === 'US'
    ? [{ value: 'UM', label: 'United States Minor Outlying Islands' }, country]
    : [country]));

/** Turns "TX Texas, UT Utah" into options. */
export const parse = (list) => list.split(/,\s+/).map((entry) => {
  const [value, ...words] = entry.split(' ');
  return { value, label: words.join(' ') };
});

export const states = parse(`AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado,
  CT Connecticut, DE Delaware, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa,
  KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota,
  MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico,
  NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania,
  RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia,
  WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming`);

export const degrees = parse(`school High School Diploma, associate Associate of Science, master Master of Science,
  bachelor Bachelor's Degree, doctorate Doctorate, other Other`);

export const skills = parse(`angular Angular, gcp Google Cloud, go Go, java Java, nosql NoSQL,
  kubernetes Kubernetes, python Python, ruby Ruby, trust Trust and Safety, rust Rust`);

export const yesNo = parse('unsure Not sure, NF Norfolk Island, no No, yes Yes');

export const find = (options, value) => options.find((option) => option.value === value) ?? null;

export const containing = (options, query) =>
  options.filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase()));

export async function fetchCities(query, delay) {
  const response = await fetch(`/api/cities?${new URLSearchParams({ q: query, delay })}`);
  return response.json();
}
