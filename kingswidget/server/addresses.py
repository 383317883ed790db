"""Works out which address a request counts against, for the limits on guessing codes and opening rooms."""

from ipaddress import ip_network

from tornado.httputil import HTTPServerRequest

DISPUTED = "disputed"


def network_of(address: str) -> str:
    """Count an IPv6 address as its /64 block, since one home or phone can use any address in the block."""
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address and "." not in address else address


def address_of(request: HTTPServerRequest) -> str:
    """Return the visitor's address, or `DISPUTED` if the proxy headers disagree.

    A proxy sets `X-Real-IP`, the end of `X-Forwarded-For`, or both, and passes on unchanged any that it does not set.
    If the two differ, the visitor forged one and we cannot tell which, so all such visitors share one limit.
    """
    real, forwarded = request.headers.get("X-Real-IP"), request.headers.get("X-Forwarded-For")
    if real is not None and forwarded is not None and real != forwarded.rpartition(",")[2].strip():
        return DISPUTED
    return network_of(request.remote_ip or "")
