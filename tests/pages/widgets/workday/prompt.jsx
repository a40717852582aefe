import { useRef, useState } from 'react';
import { containing, find } from '../shared/options.js';
import { Field, Popup, validity } from './field.jsx';

const LOAD_MS = 250;
const leaves = (options) => options.flatMap((option) => (option.children ? leaves(option.children) : option));

function Icon({ name, path }) {
  return (
    <svg className={`wd-icon wd-icon-${name}`} width="16" height="16" viewBox="0 0 16 16" role="presentation">
      <path d={path} fill="none" stroke="currentColor" strokeWidth="2" />
    </svg>
  );
}

function Pill({ label, onRemove }) {
  return (
    <ul className="wd-pills" role="listbox" aria-label="items selected" data-automation-id="selectedItemList">
      <li role="presentation" data-automation-id="menuItem">
        <div className="wd-pill" role="option" aria-selected="true" tabIndex={-1} data-automation-id="selectedItem"
          aria-label={`${label}, press delete to clear value.`} onKeyDown={({ key }) => key === 'Delete' && onRemove()}>
          <span data-automation-id="DELETE_charm" onClick={onRemove}><Icon name="x" path="M4 4l8 8M12 4l-8 8" /></span>
          <p data-automation-id="promptOption" data-automation-label={label}>{label}</p>
        </div>
      </li>
    </ul>
  );
}

function Row({ option, checked, active, onPick }) {
  const { label, children } = option;
  return (
    <div className={active ? 'item current' : 'item'} role="option" aria-selected={active} data-automation-id="menuItem"
      aria-label={`${label} ${checked ? 'checked' : 'not checked'}`} onClick={onPick}>
      <div className="wd-row" data-automation-id="promptLeafNode">
        {!children && <input type="radio" data-automation-id="radioBtn" tabIndex={-1} checked={checked} readOnly />}
        <div data-automation-id="promptOption" data-automation-label={label}>{label}</div>
        {children && <Icon name="chevron-right-small" path="M6 3l5 5-5 5" />}
      </div>
    </div>
  );
}

/** A search box over a tree of options. Typing filters nothing until Enter, and each list takes a moment to load. */
export function Prompt(props) {
  const { id, required, options, value, onChange } = props;
  const box = useRef(null);
  const timer = useRef(null);
  const [query, setQuery] = useState('');
  const [menu, setMenu] = useState(null);
  const [active, setActive] = useState(-1);
  const chosen = find(leaves(options), value);

  function load(rows, title) {
    clearTimeout(timer.current);
    setMenu({ title });
    setActive(-1);
    timer.current = setTimeout(() => setMenu({ title, rows }), LOAD_MS);
  }

  function close() {
    clearTimeout(timer.current);
    setMenu(null);
    setActive(-1);
    setQuery('');
  }

  function pick(option) {
    if (option.children) return load(option.children, option.label);
    onChange(option.value);
    return close();
  }

  function type(event) {
    setQuery(event.target.value);
    setActive(-1);
  }

  function onKeyDown(event) {
    if (event.key === 'Escape' || event.key === 'Tab') close();
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter' && active >= 0) pick(menu.rows[active]);
    else if (event.key === 'Enter' && query) load(containing(leaves(options), query), 'Search Results');
    else if (!menu) load(options);
    else if (menu.rows?.length && event.key !== 'Enter') {
      setActive(Math.max(0, Math.min(active + (event.key === 'ArrowDown' ? 1 : -1), menu.rows.length - 1)));
    }
  }

  return (
    <Field {...props}>
      <div ref={box} className="control wd-prompt" data-automation-id="multiSelectContainer" data-uxi-widget-type="multiselect">
        {chosen && <Pill label={chosen.label} onRemove={() => onChange('')} />}
        <div className="wd-row" data-automation-id="multiselectInputContainer" onClick={() => menu || load(options)}>
          <input id={id} placeholder="Search" autoComplete="off" data-uxi-widget-type="selectinput"
            aria-required={Boolean(required)} {...validity(props)} value={query} onChange={type} onKeyDown={onKeyDown} />
          <span data-automation-id="promptIcon" aria-hidden="true"><Icon name="prompts" path="M2 4h12M2 8h12M2 12h12" /></span>
        </div>
      </div>
      {menu && (
        <Popup anchor={box.current} onClose={close}>
          <div className="menu" onMouseDown={(event) => event.preventDefault()}>
            {menu.title && (
              <div className="item" data-automation-id="multiSelectHeader">
                <button type="button" aria-label="Back" data-automation-id="backButton" onClick={() => load(options)}>‹</button>
                {' '}<b data-automation-id="promptTitle">{menu.title}</b>
              </div>
            )}
            <div role="listbox" aria-label="Options Expanded" aria-busy={!menu.rows} data-automation-id="activeListContainer">
              {menu.rows?.map((option, index) => (
                <Row key={option.label} option={option} checked={option === chosen} active={index === active}
                  onPick={() => pick(option)} />
              ))}
              {menu.rows?.length === 0 && <div className="item">No Items.</div>}
            </div>
          </div>
        </Popup>
      )}
    </Field>
  );
}
