// For plugins that look for jQuery among the globals as they load.
import $ from 'jquery';

window.jQuery = $;
export default $;
