import errno
import socket

import ifaddr
import pytest

from pondside.cli.serve import lan_advice
from pondside.server import network, routing

LINUX = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
tun0	00000000	0100080A	0003	0	0	0	00000080	0	0	0
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
eth0	00000000	0101A8C0	0003	0	0	100	00000000	0	0	0
vboxnet0	0038A8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
"""
WINDOWS = """IPv4-Routentabelle
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2    281
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0         10.0.0.1  Standard
"""
MACOS = """Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
127                127.0.0.1          UCS                   lo0
"""


def test_each_systems_routing_table_gives_its_default_routes():
    assert routing.on_linux(LINUX) == ["eth0", "wlan0"]
    assert routing.on_windows(WINDOWS) == ["10.0.0.23", "10.8.0.2"]
    assert routing.on_macos(MACOS) == ["utun4", "en0"]


def hosts(monkeypatch, adapters, defaults, bound="0.0.0.0"):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips]) for name, ips in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(network, "default_routes", lambda: defaults)
    return network.lan_hosts(bound)


@pytest.mark.parametrize(("bound", "wanted"), [("0.0.0.0", ["192.168.1.20"]), ("::", ["2001:db8::7"])])
def test_friends_are_given_the_addresses_of_the_kind_that_the_server_listens_on(monkeypatch, bound, wanted):
    own = ["127.0.0.1", "169.254.3.4", "192.168.1.20", ("::1", 0, 0), ("fe80::7", 0, 2), ("2001:db8::7", 0, 0)]
    assert hosts(monkeypatch, {"eth0": own}, [], bound) == wanted


@pytest.mark.parametrize("defaults", [["wlan0"], ["172.20.0.5"], ["tun0", "wlan0"]])
def test_the_default_route_beats_other_adapters_and_a_vpn_comes_last(monkeypatch, defaults):
    adapters = {"tun0": ["10.8.0.2"], "vboxnet0": ["192.168.56.1"], "eth1": ["192.168.7.2"], "wlan0": ["172.20.0.5"]}
    assert hosts(monkeypatch, adapters, defaults) == ["172.20.0.5", "192.168.7.2", "192.168.56.1", "10.8.0.2"]


def test_the_host_is_told_of_the_firewall_and_the_other_addresses():
    advice = lan_advice(["http://192.168.56.1:8766/"], 8766)
    assert ("Let port 8766 through" in advice, "Try http://192.168.56.1:8766/." in advice) == (True, True)


@pytest.mark.parametrize("number", [errno.EADDRINUSE, errno.EACCES, 10013])
def test_a_block_of_reserved_ports_is_passed_over_unless_the_port_was_asked_for(monkeypatch, number):
    def create_server(address, family):
        if 8750 <= address[1] < 8950:
            raise OSError(number, "reserved")
        return address

    monkeypatch.setattr(socket, "create_server", create_server)
    assert network.listen("127.0.0.1", None) == ("127.0.0.1", 8965)
    with pytest.raises(OSError, match="reserved"):
        network.listen("127.0.0.1", 8765)
