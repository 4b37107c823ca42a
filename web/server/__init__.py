"""HTTP: the routes, the page's files, the limits and this computer's addresses. Start reading at `app`."""
