export const JOB_TITLE = 'Senior Backend Engineer';
export const JOB_PLACE = 'Larkspur Systems · Denver, Colorado, United States';
export const THANKS = 'Thank you for applying.';

function encode(state) {
  const entries = Object.entries(state);
  if (!entries.some(([, value]) => value instanceof File)) {
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(state) };
  }
  const body = new FormData();
  for (const [name, value] of entries) body.append(name, value);
  return { body };
}

export async function submit(state) {
  const response = await fetch('/submit', { method: 'POST', ...encode(state) });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
}
