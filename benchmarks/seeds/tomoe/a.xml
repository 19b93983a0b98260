<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE dictionary [<!ELEMENT a ANY>]>
<dictionary><character><utf8>&#x5341;</utf8><width>100</width><height>1e2</height><strokes>
<stroke><point x="1" y="5" timestamp="0" pressure="0.2"/><point x="9e9" y="-5" timestamp="1e-9" pressure="0.7"/></stroke>
<stroke><point x="5" y="1" timestamp="9" pressure="1"/></stroke></strokes></character></dictionary>
