import { useDropzone } from 'react-dropzone';
import { mount } from './shared/react-page.jsx';

function Resume({ values, set }) {
  const { getRootProps, getInputProps } = useDropzone({
    accept: { 'application/pdf': ['.pdf'] },
    multiple: false,
    onDropAccepted: ([file]) => set('resume', file),
  });
  return (
    <div className="question">
      <div className="caption">Resume/CV</div>
      <div {...getRootProps({ className: 'drop' })}>
        <input {...getInputProps()} />
        <p>Drop a PDF here, or click to choose one</p>
      </div>
      {values.resume && <p>{values.resume.name}</p>}
    </div>
  );
}

mount({ resume: null }, Resume);
