import { mount } from './shared/react-page.jsx';
import { YesNoQuestions } from './shared/yes-no.jsx';

// Nothing cancels the click, so pressing Yes or No sends the unfinished form unless the filler prevents it.
mount({ authorized: null, sponsorship: null }, YesNoQuestions);
