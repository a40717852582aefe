/** GETs, or with a body POSTs. A session that has ended leads back to the sign-in page. */
export async function api(name, body) {
  const request = body instanceof FormData
    ? { method: 'POST', body }
    : body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/wizard/api/${name}`, request);
  if (response.status === 401) location.reload();
  return response.json();
}
