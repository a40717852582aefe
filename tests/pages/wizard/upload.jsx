import { useRef, useState } from 'react';
import { Field, validity } from '../widgets/workday/field.jsx';
import { api } from './api.js';

/** Sends the file at once and clears the input, so only the listed name shows that it arrived. */
export function Upload(props) {
  const { id, error, value, onChange } = props;
  const input = useRef(null);
  const [refusal, setRefusal] = useState('');

  async function upload(file) {
    if (!file) return;
    const body = new FormData();
    body.append('resume', file);
    input.current.value = '';
    const { name, errors } = await api('resume', body);
    setRefusal(errors?.[0] ?? '');
    if (name) onChange(name);
  }

  function onDrop(event) {
    event.preventDefault();
    upload(event.dataTransfer.files[0]);
  }

  const field = { ...props, error: refusal || error };
  return (
    <Field {...field} legend>
      <div data-automation-id="attachments-FileUpload">
        <div className="drop" data-automation-id="file-upload-drop-zone" onDrop={onDrop}
          onDragOver={(event) => event.preventDefault()}>
          <div>Drop files here</div>
          <div>or</div>
          <button id={id} type="button" data-automation-id="select-files" {...validity(field)}
            onClick={() => input.current.click()}>Select files</button>
        </div>
        <input ref={input} type="file" className="wd-mirror" data-automation-id="file-upload-input-ref"
          onChange={(event) => upload(event.target.files[0])} />
        {value && (
          <div className="wd-row" data-automation-id="file-upload-item">
            <div data-automation-id="file-upload-item-name">{value}</div>
            <div data-automation-id="file-upload-successful">Uploaded</div>
            <button data-automation-id="delete-file" aria-label={`Delete ${value}`} onClick={() => onChange('')}>Delete</button>
          </div>
        )}
      </div>
    </Field>
  );
}
