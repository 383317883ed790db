"""Whom a request is counted against, for the limits on guesses and on opening rooms."""

from ipaddress import ip_network

from tornado.httputil import HTTPServerRequest

DISPUTED = "disputed"


def network_of(address: str) -> str:
    """One connection to the internet has a whole block of IPv6 addresses."""
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address and "." not in address else address


def address_of(request: HTTPServerRequest) -> str:
    """A proxy sets `X-Real-IP`, or the end of `X-Forwarded-For`, or both, and passes on one that it does not set.

    Where they differ, the visitor wrote one and nothing says which. All such visitors count as one.
    """
    real, forwarded = request.headers.get("X-Real-IP"), request.headers.get("X-Forwarded-For")
    if real is not None and forwarded is not None and real != forwarded.rpartition(",")[2].strip():
        return DISPUTED
    return network_of(request.remote_ip or "")
