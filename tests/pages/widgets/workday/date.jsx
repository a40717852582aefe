import { useRef, useState } from 'react';
import { Field, validity } from './field.jsx';

const SECTIONS = {
  Month: { blank: 'MM', min: 1, max: 12 },
  Year: { blank: 'YYYY', min: 1, max: 9999 },
};

function Spinner({ field, section, text, onType, onBlur }) {
  const { blank, min, max } = SECTIONS[section];
  const input = useRef(null);
  const id = `${field.id}-dateSection${section}`;
  const shown = text ? text.padStart(blank.length, '0') : blank;

  function onChange(event) {
    const digits = event.target.value.replace(/\D/g, '').slice(0, blank.length);
    if (Number(digits) > max) return;
    onType(digits, digits.length === blank.length || Number(digits) * 10 > max);
  }

  function onKeyDown(event) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const start = section === 'Year' ? new Date().getFullYear() : min;
    onType(String(text ? Math.max(min, Math.min(Number(text) + step, max)) : start), false);
  }

  return (
    <div id={id} className="wd-spinner" onClick={() => input.current.focus()}>
      <div aria-hidden="true" data-automation-id={`dateSection${section}-display`}>{shown}</div>
      <input ref={input} id={`${id}-input`} role="spinbutton" aria-label={section} aria-valuemin={min} aria-valuemax={max}
        aria-valuenow={text ? Number(text) : undefined} aria-valuetext={text || blank} {...validity(field)}
        data-automation-id={`dateSection${section}-input`} value={text} onChange={onChange} onKeyDown={onKeyDown}
        onFocus={(event) => event.target.select()} onBlur={onBlur} />
    </div>
  );
}

/** Month and year spinners, as YYYY-MM, or with `yearOnly` as YYYY. The value is handed on when a spinner loses focus. */
export function DateField(props) {
  const { id, yearOnly, value, onChange } = props;
  const [year = '', month = ''] = (value ?? '').split('-');
  const [parts, setParts] = useState({ Month: month, Year: year });
  const latest = useRef(parts);

  function type(section, text, full) {
    latest.current = { ...latest.current, [section]: text };
    setParts(latest.current);
    if (full && section === 'Month') document.getElementById(`${id}-dateSectionYear-input`).focus();
  }

  function commit() {
    const { Month, Year } = latest.current;
    if (Year.length < 4 || !(yearOnly || Number(Month))) onChange('');
    else onChange(yearOnly ? Year : `${Year}-${Month.padStart(2, '0')}`);
  }

  const spinner = (section) => (
    <Spinner field={props} section={section} text={parts[section]} onBlur={commit}
      onType={(text, full) => type(section, text, full)} />
  );
  return (
    <Field {...props} legend>
      <div id={id} className="control wd-date" role="group" data-automation-id="dateInputWrapper">
        {!yearOnly && <>{spinner('Month')}<div>/</div></>}
        {spinner('Year')}
      </div>
    </Field>
  );
}
