"""Mark a whole class, for `grade`.

1. `names.py` reads the names that Moodle and Canvas give to what was handed in.
2. `pupils.py` sorts the files into each pupil's work, and lists what gets a row.
3. `marks.py` tests each of those, and makes its `Mark`.
4. `table.py` lays the marks out for people, `workbook.py` for Excel, and `report_files.py` names
   the file of each full report.
"""
