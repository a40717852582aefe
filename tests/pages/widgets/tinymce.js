import tinymce from 'tinymce';
import 'tinymce/icons/default';
import 'tinymce/models/dom';
import 'tinymce/skins/ui/oxide/skin.css';
import 'tinymce/themes/silver';
import { mount, question } from './shared/plain-page.js';

// The editor is a frame of its own.
mount(question('summary', 'Summary', '<textarea id="summary"></textarea>'), () => ({ summary: tinymce.activeEditor.getContent({ format: 'text' }) }));

tinymce.init({ selector: '#summary', license_key: 'gpl', skin: false, content_css: false, promotion: false });
