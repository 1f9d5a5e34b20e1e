"""Draw a game as a page or a picture, to send to somebody.

A record and its game come in, and HTML, SVG or PNG goes out. Read `scene.py` first, which holds
what is to be shown. `picture/svg.py` draws one moment of it, and `page/build.py` makes a page that
plays it, from the same cards. Reading such a file back is the work of `formats/shared_page.py`.
"""
