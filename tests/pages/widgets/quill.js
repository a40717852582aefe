import Quill from 'quill';
import 'quill/dist/quill.snow.css';
import { mount, question } from './shared/plain-page.js';

mount(question('summary', 'Summary', '<div id="summary"></div>'), () => ({ summary: editor.getText().trim() }));

const editor = new Quill('#summary', { theme: 'snow' });
