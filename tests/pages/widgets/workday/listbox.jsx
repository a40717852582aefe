import { useEffect, useRef, useState } from 'react';
import { find } from '../shared/options.js';
import { Field, Popup, validity } from './field.jsx';

function Options({ id, options, value, onChoose, onClose }) {
  const list = useRef(null);
  const typed = useRef({ text: '', at: 0 });
  const [active, setActive] = useState(options.indexOf(find(options, value)));

  useEffect(() => {
    list.current.focus({ preventScroll: true });
    list.current.querySelector('.current')?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function jumpTo({ key, timeStamp }) {
    const text = (timeStamp - typed.current.at < 700 ? typed.current.text : '') + key.toLowerCase();
    typed.current = { text, at: timeStamp };
    const index = options.findIndex(({ label }) => label.toLowerCase().startsWith(text));
    if (index >= 0) setActive(index);
  }

  function onKeyDown(event) {
    event.preventDefault();
    if (event.key === 'ArrowDown') setActive(Math.min(active + 1, options.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key === 'Enter' && active >= 0) onChoose(options[active].value);
    else if (event.key === 'Escape' || event.key === 'Tab') onClose();
    else if (event.key.length === 1) jumpTo(event);
  }

  return (
    <ul ref={list} id={id} className="menu" role="listbox" tabIndex={-1} onKeyDown={onKeyDown}
      aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}>
      <li className="item" role="option" aria-disabled="true" data-value=""><div>Select One</div></li>
      {options.map((option, index) => (
        <li key={option.value} id={`${id}-${index}`} role="option" aria-selected={option.value === value}
          className={index === active ? 'item current' : 'item'} onClick={() => onChoose(option.value)}>
          <div>{option.label}</div>
        </li>
      ))}
    </ul>
  );
}

/** A button whose ARIA label joins the question, the answer and "Required", with a hidden mirror input. */
export function Listbox(props) {
  const { id, name, label, legend, required, options, value, onChange } = props;
  const button = useRef(null);
  const [open, setOpen] = useState(false);
  const shown = find(options, value)?.label ?? 'Select One';

  function close() {
    setOpen(false);
    button.current.focus();
  }

  function choose(chosen) {
    onChange(chosen);
    close();
  }

  function onKeyDown(event) {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    setOpen(true);
  }

  return (
    <Field {...props}>
      <button ref={button} id={id} name={name} type="button" className="control" aria-haspopup="listbox"
        aria-label={[!legend && label, shown, required && 'Required'].filter(Boolean).join(' ')}
        aria-expanded={open || undefined} aria-controls={open ? `${id}-list` : undefined} {...validity(props)}
        onClick={() => setOpen(!open)} onKeyDown={onKeyDown}>{shown}</button>
      <input type="text" className="wd-mirror" value={value ?? ''} readOnly />
      {open && (
        <Popup anchor={button.current} onClose={() => setOpen(false)}>
          <Options id={`${id}-list`} options={options} value={value} onChoose={choose} onClose={close} />
        </Popup>
      )}
    </Field>
  );
}
