import { useEffect, useEffectEvent } from 'react';
import { createPortal } from 'react-dom';
import './workday.css';

export const validity = ({ id, error }) => ({
  'aria-invalid': Boolean(error),
  'aria-describedby': error ? `error-${id}` : undefined,
});

/** The frame of a question. With `legend`, it is a fieldset whose caption is linked to no control. */
export function Field({ id, name, label, required, error, legend, children }) {
  const caption = <span>{label}{required && <abbr aria-hidden="true">*</abbr>}</span>;
  const body = (
    <div className="wd-box">
      {children}
      {error && <p id={`error-${id}`} className="wd-error" data-automation-id="inputAlert">Error: {error}</p>}
    </div>
  );
  return (
    <div className="wd-field" data-automation-id={`formField-${name}`} data-fkit-id={id}>
      {legend
        ? <fieldset className="wd-field"><legend><label className="caption">{caption}</label></legend>{body}</fieldset>
        : <><label className="caption" htmlFor={id}>{caption}</label>{body}</>}
    </div>
  );
}

/** Floats under `anchor`, at the end of the body, until the mouse is pressed elsewhere. */
export function Popup({ anchor, onClose, children }) {
  const closeIfOutside = useEffectEvent(({ target }) => {
    if (!anchor.contains(target) && !target.closest?.('.wd-popup')) onClose();
  });
  useEffect(() => {
    const listener = (event) => closeIfOutside(event);
    document.addEventListener('mousedown', listener);
    return () => document.removeEventListener('mousedown', listener);
  }, []);
  const { left, bottom } = anchor.getBoundingClientRect();
  const style = { left: left + window.scrollX, top: bottom + window.scrollY };
  return createPortal(<div className="wd-popup" data-automation-widget="wd-popup" style={style}>{children}</div>, document.body);
}

export function TextField(props) {
  const { id, name, required, multiline, value, onChange } = props;
  const Tag = multiline ? 'textarea' : 'input';
  return (
    <Field {...props}>
      <Tag id={id} name={name} type={multiline ? undefined : 'text'} className="control" aria-required={Boolean(required)}
        {...validity(props)} value={value ?? ''} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

export function Checkbox(props) {
  const { id, name, required, value, onChange } = props;
  return (
    <Field {...props}>
      <input id={id} name={name} type="checkbox" aria-checked={Boolean(value)} aria-required={Boolean(required)}
        {...validity(props)} checked={Boolean(value)} onChange={(event) => onChange(event.target.checked)} />
    </Field>
  );
}
