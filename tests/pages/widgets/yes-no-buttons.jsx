import { mount } from './shared/react-page.jsx';
import { YesNoQuestions } from './shared/yes-no.jsx';

// The page cancels the submit that a button without a type would cause.
mount({ authorized: null, sponsorship: null }, (props) => (
  <div onClick={(event) => event.preventDefault()}><YesNoQuestions {...props} /></div>
));
