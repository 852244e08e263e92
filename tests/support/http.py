from contextlib import closing
from http.client import HTTPConnection


def fetch(server, path, method="GET", body=None, **headers):
    """The status, the headers and the body."""
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
