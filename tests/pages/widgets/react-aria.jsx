import { Button, DateField, DateInput, DateSegment, FileTrigger, Label } from 'react-aria-components';
import { mount, Question } from './shared/react-page.jsx';

mount({ startDate: '' }, ({ values, set }) => (
  <>
    <Question label="Resume">
      <FileTrigger onSelect={([file]) => set('resume', file)}><Button>Select a file</Button></FileTrigger>
      <p>{values.resume?.name}</p>
    </Question>
    <DateField className="question" onChange={(date) => set('startDate', date?.toString() ?? '')}>
      <Label className="caption">Earliest start date</Label>
      <DateInput className="control">{(segment) => <DateSegment segment={segment} />}</DateInput>
    </DateField>
  </>
));
