# From pivot, which does not replace this file once it is edited: 526e5d9be09403c3
# To draw the plot again, run: gnuplot time-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.7±0.2}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        23.72       22.05       25.77
7        29.38       28.26       35.43
10       47.32       45.75       52.66
14       63.41       61.67       65.11
20       131.16      122.71      156.09
28       219.23      213.29      224.74
40       489.84      445.32      539.88
56       746.91      691.2       764.84
75       1389.68     1293.85     1468.61
100      2056.01     1855.83     2076.95
END

name2 = 'sweep  N^{1.4±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        38.03       37.11       42.44
7        61.49       60.4        65.76
10       88.26       83.92       92.78
14       128.18      120.68      132.91
20       202.66      188.66      235
28       301.6       284.75      321.82
40       445.78      404.88      493.98
56       660.11      614.86      693.29
75       1264.52     1227.47     1301.36
100      1831.2      1722.89     1879.33
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        43.57       35.79       49.43
7        51.86       46.55       52.54
10       55.07       53.67       60.05
14       68.11       66.82       71.18
20       150.95      149.11      152.07
28       250.2       247.25      284.31
40       1572.41     1540.13     1603.21
56       2982.63     2931.47     3037.68
75       5241.35     5164.38     5366.76
100      9329.32     9265.69     9596.56
END

name4 = 'wavefront  N^{1.9±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        91.37       89.21       94.99
7        132.14      129.28      134.12
10       218.65      214.32      226.22
14       310.78      309.54      335.04
20       485.57      482.39      559.3
28       796.48      767.03      820.11
40       1240.68     1227.94     1264.11
56       2139.81     2116.13     2174.4
75       6047.82     6034.03     6093.48
100      9304.35     9254.91     9432.59
END

name5 = 'zero-one  N^{1.9±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        108.27      103.98      113.88
7        249.86      248.85      263.12
10       548.8       535.4       589.92
14       1100.79     1074.72     1136.35
20       2353.95     2288.8      2522.05
28       4727.16     4634.95     5068.44
40       9354.11     9090.91     9750.62
56       18180.5     16855.5     18692.2
75       30352       26642.9     33234.1
100      54377.3     51301.1     58084
END

name6 = 'jump  N^{2.1±0.3}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        382.99      375.5       397.96
7        817.36      806.01      826.83
10       1890.24     1858.99     1941.62
14       4308.95     4276.21     4373.3
20       11030.9     10766.2     11407.7
28       35229.3     34202       36536.2
40       68592.7     66655.2     70371.3
56       126418      125669      128242
75       224935      221019      241737
100      394506      388072      401236
END

name7 = 'bidirectional  N^{2.1±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        226.26      222.81      232.77
7        541.92      536.3       562.35
10       1310.29     1290.66     1329.63
14       2832.25     2803.71     2906.01
20       6270.07     6186.35     6428.36
28       12848       12542       13325.4
40       27566.6     26993.4     28209.5
56       57233.7     55124.7     62247.1
75       103277      100360      105638
100      191794      188254      196642
END

name8 = 'bfs  N^{2.1±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        255.21      253.45      260.48
7        726.16      719.55      742.55
10       1827.48     1811.86     1867.23
14       4002.68     3918.7      4078.42
20       8750.31     8653.92     8888.66
28       18584.2     18126.6     19501.7
40       39713.4     38928.1     41086.9
56       77720.1     75305.2     85394
75       140116      138973      141442
100      248755      242766      250429
END

name9 = 'bitset  N^{2.1±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        274.2       268.2       286.93
7        763.98      753.79      784.59
10       1893.29     1883.03     1901.2
14       4142.51     4039.3      4232.71
20       9125.09     9012.46     9244.6
28       19121.9     18956.4     20385.1
40       39785.1     38884.2     41460.8
56       79477.5     78380.3     84324.6
75       144300      143280      156252
100      254681      253096      255605
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Time per board on uniform:0.25' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [12.951 : 6.8312e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
set label 'board size N' noenhanced at graph 0.5, screen 0.249 center textcolor rgb faint
set label 'time per board' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.193, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.153, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.114, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.075, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.036, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.193, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.153, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.114, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.075
unset output
