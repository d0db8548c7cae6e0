"""Speaking to a window as a window manager does."""
import ctypes
import struct

CLIENT_MESSAGE = 33
SUBSTRUCTURE_NOTIFY = 1 << 19

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = ctypes.c_ulong
# A window may close at any moment, and Xlib's own handler would end the tests.
IGNORE_ERROR = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *_: 0)
x11.XSetErrorHandler(IGNORE_ERROR)


class WindowManager:
    def __init__(self, display, window):
        self.display = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
        self.window = int(window)
        root = ctypes.c_ulong(x11.XDefaultRootWindow(self.display))
        x11.XSelectInput(self.display, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY))

    def close(self):
        x11.XCloseDisplay(self.display)

    def send(self, protocol):
        atoms = [x11.XInternAtom(self.display, name.encode(), 0)
                 for name in ("WM_PROTOCOLS", protocol)]
        event = struct.pack("iLiPLLilll", CLIENT_MESSAGE, 0, 0, 0, self.window, atoms[0], 32,
                            atoms[1], 0, self.window).ljust(192, b"\0")
        x11.XSendEvent(self.display, ctypes.c_ulong(self.window), 0, ctypes.c_long(0), event)
        x11.XFlush(self.display)

    def has_answer(self):
        """Whether a ping has come back since the last call."""
        return x11.XCheckTypedEvent(self.display, CLIENT_MESSAGE, ctypes.create_string_buffer(192))
