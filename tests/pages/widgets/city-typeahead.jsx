import { useEffect, useState } from 'react';
import { fetchCities } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const DEBOUNCE_MS = 300;
const NETWORK_MS = 1200;

/** The cities that match `query`, or null until the server has answered. */
function useCities(query) {
  const [answer, setAnswer] = useState(null);
  useEffect(() => {
    if (!query) return undefined;
    let wanted = true;
    const timer = setTimeout(async () => {
      const cities = await fetchCities(query, NETWORK_MS);
      if (wanted) setAnswer({ query, cities });
    }, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return answer?.query === query ? answer.cities : null;
}

function Location({ values, set }) {
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const cities = useCities(query);
  const open = Boolean(query && cities?.length);

  function type(event) {
    setQuery(event.target.value);
    setActive(0);
    set('location', '');
  }

  function choose(city) {
    set('location', city);
    setQuery('');
  }

  function onKeyDown(event) {
    if (event.key === 'Escape') setQuery('');
    if (!open || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') choose(cities[active]);
    else setActive((active + (event.key === 'ArrowDown' ? 1 : cities.length - 1)) % cities.length);
  }

  return (
    <Question id="location" label="Location (City)">
      <div className="anchor">
        <input id="location" className="control" role="combobox" autoComplete="off" placeholder="Start typing..."
          aria-autocomplete="list" aria-expanded={open} aria-controls={open ? 'cities' : undefined}
          aria-activedescendant={open ? `city-${active}` : undefined}
          value={values.location || query} onChange={type} onKeyDown={onKeyDown} onBlur={() => setQuery('')} />
        {query && !open && <div className="menu below item" role="status">{cities ? 'No results' : 'Loading...'}</div>}
        {open && (
          <ul id="cities" className="menu below" role="listbox" onMouseDown={(event) => event.preventDefault()}>
            {cities.map((city, index) => (
              <li key={city} id={`city-${index}`} role="option" aria-selected={index === active}
                className={index === active ? 'item current' : 'item'} onClick={() => choose(city)}>{city}</li>
            ))}
          </ul>
        )}
      </div>
    </Question>
  );
}

mount({ location: '' }, Location);
