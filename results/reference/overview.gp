# From pivot, which does not replace this file once it is edited: 95ca4907f63050f4
# To draw the plot again, run: gnuplot overview.gp
reset
set encoding utf8
set terminal svg size 560,794 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'overview.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,4.963in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.pdf'
# set terminal pngcairo size 1120,1588 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.png'

# The columns: the row of the picture; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
0.662222 262.88      247.09      284.11
1.66222  287.3       239.87      296.85
2.66222  492.85      450.04      601.37
3.66222  2163.51     2105.3      2352.88
4.66222  9054.77     7925.96     12344.8
5.66222  6270.81     4056.08     8517.83
6.66222  8157        7854.9      8813.28
7.66222  2120.29     2013.11     2302.51
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 266.24      229.8       308.7
1.74667  426.88      290.12      510.95
2.74667  512.1       428.32      564.48
3.74667  1983.27     1905.04     2110.86
4.74667  9164.73     7813.31     12421.5
5.74667  10628.2     9947.73     11739.2
6.74667  56617.8     50081.2     61962.1
7.74667  64237.3     62782.7     68151.1
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 12776.6     12649.1     13730.1
1.83111  12272.8     11825.8     13030.7
2.83111  11047.9     10712       12085.8
3.83111  10135.9     9565.84     11036.4
4.83111  7979.9      7798.91     8635.81
5.83111  4774.4      4155.94     8595.69
6.83111  14364.2     14021.4     18664.6
7.83111  23825.3     22876.2     25910.8
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 7674.03     7319.37     8294.48
1.91556  7753.77     7554.91     8237.17
2.91556  8300.25     8200.96     8849.01
3.91556  9879.24     9422.17     10053.8
4.91556  12415.7     11932.5     13804.9
5.91556  8601.95     7447.16     9692.97
6.91556  34533.4     31899.1     39673.8
7.91556  46032       43765.8     47185.2
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        1557.47     1419.38     1929.02
2        3054.94     2156.21     3727.89
3        15721.9     14632.4     24511.8
4        57117.3     51104.4     62618.4
5        93256.8     85977.1     106094
6        43543.1     40141.5     44111.7
7        102321      98710.3     116054
8        61133.9     58222.9     65686.2
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  141756      139878      152986
2.08444  353309      337178      362073
3.08444  396195      391883      436593
4.08444  403067      387726      444928
5.08444  332828      326577      365009
6.08444  32755.7     31848.2     34203.7
7.08444  7989.73     7629.2      8858.54
8.08444  2016.93     1912.4      2133.49
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  83966.4     77377.2     90982.4
2.16889  250775      236517      260875
3.16889  242449      240469      257397
4.16889  197989      192704      225222
5.16889  135203      129448      143875
6.16889  47010.8     43912.9     48461.5
7.16889  89341.9     79805.6     94933.3
8.16889  41178.3     39842.3     44030.5
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  87067.2     81824.2     103097
2.25333  239769      225733      246471
3.25333  268632      266406      284075
4.25333  256927      252500      272826
5.25333  205062      192385      214258
6.25333  48839.6     46925.6     56216.1
7.25333  112985      108448      115144
8.25333  41561.6     38981.9     47810.8
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  135944      131862      143826
2.33778  254066      244811      261226
3.33778  278294      274342      297122
4.33778  261103      258422      281517
5.33778  204008      191614      216924
6.33778  49038.3     47371.4     54688.8
7.33778  118815      115725      127132
8.33778  58597.6     56988.6     62321.7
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

set label 'Time per board at 100×100' noenhanced at screen 0.021, 0.974 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.946 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.924 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1738, screen 0.8992
set logscale x
set xrange [147.63 : 6.9257e+05]
set xtics ('1 µs' 1000, '10 µs' 10000, '100 µs' 100000)
set yrange [8.5 : 0.5]
unset ytics
set border 1
set label 'time per board, further left is faster' noenhanced at graph 0.5, screen 0.121 center textcolor rgb faint
set label 'open' noenhanced at screen 0.021, first 1 textcolor rgb text_colour
set object rectangle from screen 0, first 0.52 to screen 1.000, first 1.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.10' noenhanced at screen 0.021, first 2 textcolor rgb text_colour
set label 'uniform:0.20' noenhanced at screen 0.021, first 3 textcolor rgb text_colour
set object rectangle from screen 0, first 2.52 to screen 1.000, first 3.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.25' noenhanced at screen 0.021, first 4 textcolor rgb text_colour
set label 'scatter:0.30' noenhanced at screen 0.021, first 5 textcolor rgb text_colour
set object rectangle from screen 0, first 4.52 to screen 1.000, first 5.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'scatter:0.40' noenhanced at screen 0.021, first 6 textcolor rgb text_colour
set label 'maze' noenhanced at screen 0.021, first 7 textcolor rgb text_colour
set object rectangle from screen 0, first 6.52 to screen 1.000, first 7.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'serpentine' noenhanced at screen 0.021, first 8 textcolor rgb text_colour
plot $line9 using 2:1:3:4 with xerrorbars linestyle 9 dashtype solid notitle, \
     $line8 using 2:1:3:4 with xerrorbars linestyle 8 dashtype solid notitle, \
     $line7 using 2:1:3:4 with xerrorbars linestyle 7 dashtype solid notitle, \
     $line6 using 2:1:3:4 with xerrorbars linestyle 6 dashtype solid notitle, \
     $line5 using 2:1:3:4 with xerrorbars linestyle 5 dashtype solid notitle, \
     $line4 using 2:1:3:4 with xerrorbars linestyle 4 dashtype solid notitle, \
     $line3 using 2:1:3:4 with xerrorbars linestyle 3 dashtype solid notitle, \
     $line2 using 2:1:3:4 with xerrorbars linestyle 2 dashtype solid notitle, \
     $line1 using 2:1:3:4 with xerrorbars linestyle 1 dashtype solid notitle, \
     keyentry with points linestyle 1 title name1 at screen 0.096, 0.081, \
     keyentry with points linestyle 2 title name2 at screen 0.096, 0.053, \
     keyentry with points linestyle 3 title name3 at screen 0.096, 0.025, \
     keyentry with points linestyle 4 title name4 at screen 0.415, 0.081, \
     keyentry with points linestyle 5 title name5 at screen 0.415, 0.053, \
     keyentry with points linestyle 6 title name6 at screen 0.415, 0.025, \
     keyentry with points linestyle 7 title name7 at screen 0.735, 0.081, \
     keyentry with points linestyle 8 title name8 at screen 0.735, 0.053, \
     keyentry with points linestyle 9 title name9 at screen 0.735, 0.025
unset output
