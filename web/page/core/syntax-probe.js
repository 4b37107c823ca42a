// A browser that cannot run the page cannot parse this either. old-browser.js looks for the result.
window.understandsThePage = window?.Promise?.allSettled ?? false;
